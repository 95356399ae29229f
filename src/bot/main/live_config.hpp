// Applies changes to the config file while the bot plays.
#pragma once

#include <string>

#include "bot/config/config.hpp"
#include "bot/main/config_source.hpp"

namespace epicycle {

/// The config in force, which follows its file while the bot plays.
class LiveConfig {
 public:
  /// Reads the config for the first time. Throws ConfigError or ClientError.
  explicit LiveConfig(ConfigSource source);

  /// What a refresh has to tell the user. Each is one line, or empty.
  struct Report {
    std::string changes;
    std::string error;
  };

  /// Reads the file again, and takes on the values that can change at this `moment`. A broken file
  /// changes nothing, and is reported once.
  Report refresh(SettingSpec::Applies moment);

  const ConfigSource& source() const { return source_; }
  const Config& config() const { return in_force_; }

 private:
  std::string adopt(const Config& saved, SettingSpec::Applies moment);

  ConfigSource source_;
  /// The config as the file last gave it without an error.
  Config saved_;
  Config in_force_;
  std::string error_;
};

}  // namespace epicycle
