// Finds the config file, and combines it with the environment and the flags.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bot/config/config.hpp"
#include "bot/main/command_line.hpp"

namespace epicycle {

/// A config has four layers, and each overrides the one before: default, file, environment,
/// flag.
class ConfigSource {
 public:
  explicit ConfigSource(const CommandLine& command_line);

  /// Returns a line for the log that names the file.
  std::string description() const;

  /// Returns the defaults with the file's keys. Throws ConfigError.
  Config read() const;
  /// Reads the file again while the bot plays. Returns nothing if it cannot be read twice, as a
  /// pipe cannot.
  std::optional<Config> read_again();

  /// Applies the environment and the flags. Throws ConfigError or ClientError.
  Config overridden(Config config) const;
  /// Applies only the flags. Throws ConfigError.
  Config with_flags(Config config) const;

 private:
  /// The file that was named, or else the one that may be beside the program.
  std::filesystem::path file_;
  bool is_in_use_ = true;
  bool is_rereadable_;
  std::vector<Override> overrides_;
};

}  // namespace epicycle
