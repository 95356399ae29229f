# All that differs between Linux, macOS and Windows. Only the arena starts processes, and compiles
# process.cpp with its own Asio code.
epicycle_library(os
  SOURCES descriptors.cpp os.cpp output_file.cpp PUBLIC Threads::Threads PRIVATE Boost::headers)
target_compile_options(epicycle_os PRIVATE ${EPICYCLE_COLD_CODE})
if(WIN32)
  target_link_libraries(epicycle_os PUBLIC ${EPICYCLE_SOCKET_LIBRARIES})
endif()
