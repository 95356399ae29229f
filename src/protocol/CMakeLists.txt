epicycle_library(protocol
  SOURCES bot_messages.cpp controller.cpp events.cpp json.cpp server_messages.cpp
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE fmt::fmt)
