epicycle_test(client
  SOURCES
    connecting_test.cpp connection_test.cpp games_test.cpp handshake_test.cpp notices_test.cpp
    program_test.cpp session_test.cpp soak_test.cpp tls_test.cpp turns_test.cpp url_test.cpp
  LIBRARIES
    epicycle_brain epicycle_client epicycle_config epicycle_net epicycle_simulator
    epicycle_test_support)
if(EPICYCLE_TLS)
  target_link_libraries(client_test PRIVATE OpenSSL::SSL)
endif()
if(NOT WIN32) # It needs a named pipe.
  target_sources(client_test PRIVATE logging_test.cpp)
endif()
add_dependencies(client_test Patrol)
