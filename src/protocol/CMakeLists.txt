epicycle_library(protocol
  SOURCES
    boost_json.cpp booter_json.cpp bot_folder.cpp bot_messages.cpp controller.cpp document.cpp events.cpp
    faults.cpp manifest.cpp reader.cpp server_messages.cpp text.cpp writer.cpp
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE epicycle_os Boost::headers fmt::fmt)
# In an object of its own, which the linker leaves out of a program that has Boost.JSON already.
set_source_files_properties(boost_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
