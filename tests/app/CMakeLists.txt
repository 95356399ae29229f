epicycle_test(app
  SOURCES
    command_line_test.cpp identity_test.cpp install_test.cpp live_config_test.cpp make_bot_test.cpp
    own_team_test.cpp
  LIBRARIES epicycle_identity epicycle_test_support)
