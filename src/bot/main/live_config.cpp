#include "bot/main/live_config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "bot/config/error.hpp"
#include "bot/config/warnings.hpp"

namespace epicycle {

LiveConfig::LiveConfig(ConfigSource source)
    : source_(std::move(source)), saved_(source_.read()), in_force_(source_.overridden(saved_)) {}

LiveConfig::Report LiveConfig::refresh(SettingSpec::Applies moment) {
  std::optional<Config> saved;
  std::string error;
  try {
    saved = source_.read_again();
  } catch (const ConfigError& broken) {
    error = fmt::format("{}; playing on with the last good settings", broken.what());
  }
  // Even with a broken file, a change that was waiting for a new game is now due.
  Report report{adopt(saved.value_or(saved_), moment), error != error_ ? error : ""};
  error_ = error;
  return report;
}

std::string LiveConfig::adopt(const Config& saved, SettingSpec::Applies moment) {
  const Config wanted = source_.overridden(saved);
  std::vector<std::string> changes;
  for (const auto& [setting, value] : wanted.items()) {
    const std::string_view key = setting.key;
    const bool is_edited = saved.get(key) != saved_.get(key);
    if (value == in_force_.get(key)) {
      if (is_edited && saved.get(key) != value) {
        changes.push_back(fmt::format("{} stays as a flag or variable sets it", key));
      }
    } else if (setting.applies <= moment) {
      const bool is_idle = has_no_effect(wanted, setting);
      changes.push_back(fmt::format("{} {} -> {}{}", key, spell(in_force_.get(key)), spell(value),
                                    is_idle ? ", to no effect" : ""));
      in_force_.set(key, value);
    } else if (is_edited) {
      // The message leaves the value out, since it may be the secret.
      changes.push_back(fmt::format(
          "{} cannot change mid-game, and waits for {}", key,
          setting.applies == SettingSpec::Applies::next_game ? "the next game" : "a restart"));
    }
  }
  saved_ = saved;
  return changes.empty() ? "" : fmt::format("Config changed: {}", fmt::join(changes, "; "));
}

}  // namespace epicycle
