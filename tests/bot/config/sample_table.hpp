// A table with one row of each kind, so that these tests do not follow the bot's real settings.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "bot/config/error.hpp"
#include "bot/config/file.hpp"

namespace epicycle {

inline Config sample_config() {
  using Kind = SettingSpec::Kind;
  return Config(std::vector<SettingSpec>{
      {.key = "drive.preferred_distance",
       .kind = Kind::number,
       .default_value = 400,
       .minimum = 0.5,
       .maximum = 1000,
       .meaning = "How far."},
      {.key = "drive.turns",
       .kind = Kind::integer,
       .default_value = 5,
       .minimum = 1,
       .maximum = 20},
      {.key = "aim.mode", .kind = Kind::choice, .default_value = 1, .choices = {"left", "right"}},
      {.key = "aim.shadows", .kind = Kind::flag, .default_value = 1}});
}

/// The message of the ConfigError that `action` must throw.
std::string config_error(auto action) {
  try {
    static_cast<void>(action());
  } catch (const ConfigError& error) {
    return error.what();
  }
  ADD_FAILURE() << "it was accepted";
  return "";
}

inline std::string text_error(std::string_view text) {
  return config_error([&] { return with_text(sample_config(), text); });
}

}  // namespace epicycle
