epicycle_library(config
  SOURCES check.cpp config.cpp entries.cpp file.cpp load.cpp nearest.cpp needs.cpp
          reference.cpp schema.cpp starter.cpp value.cpp warnings.cpp
  PUBLIC epicycle_settings nlohmann_json::nlohmann_json
  PRIVATE epicycle_os epicycle_protocol fmt::fmt)
target_compile_options(epicycle_config PRIVATE ${EPICYCLE_COLD_CODE})
