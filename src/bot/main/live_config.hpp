#pragma once

#include <string>

#include "bot/config/config.hpp"
#include "bot/main/config_source.hpp"

namespace epicycle {

/// The config in force, which follows its file while the bot plays.
class LiveConfig {
 public:
  /// Throws ConfigError or ClientError.
  explicit LiveConfig(ConfigSource source);

  /// One line each, or empty.
  struct News {
    std::string changes;
    std::string error;
  };

  /// Reads the file again, and takes on the values that can change at this `moment`. A broken file
  /// changes nothing, and is reported once.
  News refresh(Setting::Applies moment);

  const ConfigSource& source() const { return source_; }
  const Config& config() const { return in_force_; }

 private:
  std::string adopt(const Config& saved, Setting::Applies moment);

  ConfigSource source_;
  /// The last good file.
  Config saved_;
  Config in_force_;
  std::string error_;
};

}  // namespace epicycle
