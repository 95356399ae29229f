epicycle_test(client
  SOURCES connection_test.cpp games_test.cpp handshake_test.cpp session_test.cpp url_test.cpp
  LIBRARIES epicycle_client epicycle_test_support)
