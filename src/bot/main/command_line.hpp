// Parses the flags of the program `epicycle`.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "bot/config/config.hpp"
#include "epicycle/client.hpp"

namespace epicycle {

struct CommandLine {
  std::optional<std::string> config_file;
  /// The keys that flags set. A later one beats an earlier one.
  std::vector<Override> overrides;
  bool print_config = false;
  /// The directory that `--make-bot` names.
  std::optional<std::string> new_bot;
  bool reconnect = false;
  std::chrono::milliseconds timeout = ClientOptions{}.timeout;
};

/// Returns nothing once it has answered `--help` or `--version`. Throws ConfigError.
std::optional<CommandLine> parse_command_line(int argc, const char* const* argv,
                                              const std::string& version);

}  // namespace epicycle
