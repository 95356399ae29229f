epicycle_test(client
  SOURCES
    connecting_test.cpp connection_test.cpp games_test.cpp handshake_test.cpp logging_test.cpp
    session_test.cpp soak_test.cpp tls_test.cpp turns_test.cpp url_test.cpp
  LIBRARIES
    epicycle_brain epicycle_client epicycle_config epicycle_simulator epicycle_test_support
    OpenSSL::SSL)
