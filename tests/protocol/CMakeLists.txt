epicycle_test(protocol
  SOURCES
    bot_messages_test.cpp faults_test.cpp malformed_test.cpp manifest_test.cpp
    server_messages_test.cpp
  LIBRARIES epicycle_protocol)
