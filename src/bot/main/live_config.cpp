#include "bot/main/live_config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

#include "bot/config/error.hpp"
#include "bot/config/needs.hpp"

namespace epicycle {

LiveConfig::LiveConfig(ConfigSource source)
    : source_(std::move(source)), saved_(source_.read()), in_force_(source_.overridden(saved_)) {}

LiveConfig::News LiveConfig::refresh(Setting::Applies moment) {
  std::optional<Config> saved;
  std::string error;
  try {
    saved = source_.read_again();
  } catch (const ConfigError& broken) {
    error = fmt::format("{}; playing on with the last good settings", broken.what());
  }
  // Even with a broken file, a change that was waiting for a new game is now due.
  News news{adopt(saved.value_or(saved_), moment), error != error_ ? error : ""};
  error_ = error;
  return news;
}

std::string LiveConfig::adopt(const Config& saved, Setting::Applies moment) {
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
      const bool is_idle = setting.is_dropped || unmet_need(wanted, setting);
      changes.push_back(fmt::format("{} {} -> {}{}", key, spell(in_force_.get(key)), spell(value),
                                    is_idle ? ", to no effect" : ""));
      in_force_.set(key, value);
    } else if (is_edited) {
      // With no value, since it may be the secret.
      changes.push_back(fmt::format(
          "{} cannot change mid-game, and waits for {}", key,
          setting.applies == Setting::Applies::next_game ? "the next game" : "a restart"));
    }
  }
  saved_ = saved;
  return changes.empty() ? "" : fmt::format("Config changed: {}", fmt::join(changes, "; "));
}

}  // namespace epicycle
