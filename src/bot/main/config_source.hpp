#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bot/config/config.hpp"
#include "bot/main/command_line.hpp"

namespace epicycle {

/// Where the config comes from. Each layer overrides the one before: default, file, environment,
/// flag.
class ConfigSource {
 public:
  explicit ConfigSource(const CommandLine& command_line);

  /// A line for the log that names the file.
  std::string description() const;

  /// The first two layers. Throws ConfigError.
  Config read() const;
  /// The same while the bot plays, or nothing if the file cannot be read twice.
  std::optional<Config> read_again();

  /// Adds the last two layers. Throws ConfigError or ClientError.
  Config overridden(Config config) const;
  /// Adds only the last layer. Throws ConfigError.
  Config with_flags(Config config) const;

 private:
  /// The one that was named, or else the one that may be beside the program.
  std::filesystem::path file_;
  bool is_in_use_ = true;
  bool is_rereadable_;
  std::vector<Override> overrides_;
};

}  // namespace epicycle
