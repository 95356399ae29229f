# Links the programs statically, so that they need only what their system comes with. The C library
# stays shared, since it looks up host names with plug-ins of the machine that it runs on.
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
add_link_options(-s)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()

# Defines a library's usual target as header-only, so that it also works when cross-compiling.
function(epicycle_headers target header)
  string(MAKE_C_IDENTIFIER ${target}_INCLUDE_DIR directory)
  find_path(${directory} ${header} REQUIRED)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${${directory}})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

epicycle_headers(Boost::headers boost/version.hpp)
epicycle_headers(CLI11::CLI11 CLI/CLI.hpp)
epicycle_headers(fmt::fmt fmt/format-inl.h FMT_HEADER_ONLY)
epicycle_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
epicycle_headers(spdlog::spdlog spdlog/spdlog-inl.h SPDLOG_FMT_EXTERNAL)
target_link_libraries(spdlog::spdlog INTERFACE fmt::fmt Threads::Threads)
