epicycle_test(canvas LIBRARIES epicycle_canvas)
epicycle_test(game FOLDERS game waves LIBRARIES epicycle_game)
epicycle_test(os LIBRARIES epicycle_test_support)
epicycle_test(protocol LIBRARIES epicycle_protocol)
epicycle_test(script LIBRARIES epicycle_script epicycle_simulator)

epicycle_test(client EXCEPT client/logging_test.cpp
  LIBRARIES
    epicycle_bot epicycle_client epicycle_config epicycle_net epicycle_simulator
    epicycle_test_support)
if(EPICYCLE_TLS)
  target_link_libraries(client_test PRIVATE OpenSSL::SSL)
endif()
if(NOT WIN32) # This test needs a named pipe.
  target_sources(client_test PRIVATE client/logging_test.cpp)
endif()
add_dependencies(client_test Patrol)

add_subdirectory(package)
