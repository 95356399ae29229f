# These are the parts of the library for writing bots. cmake/Library.cmake packs them into
# epicycle::bot_api.

epicycle_library(game FOLDERS game waves)
epicycle_library(script FOLDERS script QUICK warm PUBLIC epicycle_game)

# Only the arena starts processes, and it compiles process.cpp together with its own Asio code.
epicycle_library(os FOLDERS os EXCEPT os/process.cpp QUICK cold
  PUBLIC Threads::Threads ${EPICYCLE_SOCKET_LIBRARIES}
  PRIVATE Boost::headers)

epicycle_library(net FOLDERS net EXCEPT net/tls.cpp QUICK warm PUBLIC epicycle_os Boost::headers)
if(EPICYCLE_TLS)
  target_sources(epicycle_net PRIVATE net/tls.cpp)
  target_compile_definitions(epicycle_net PUBLIC EPICYCLE_TLS)
  target_link_libraries(epicycle_net PRIVATE OpenSSL::SSL)
endif()

epicycle_library(protocol FOLDERS protocol
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE epicycle_os Boost::headers fmt::fmt)
# Boost.JSON gets an object of its own, which the linker leaves out of a program that has it already.
set_source_files_properties(protocol/boost_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

epicycle_library(canvas FOLDERS canvas QUICK warm PRIVATE epicycle_protocol fmt::fmt)
epicycle_library(client FOLDERS client QUICK warm
  PRIVATE epicycle_net epicycle_protocol Boost::headers spdlog::spdlog)
