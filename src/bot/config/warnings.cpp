#include "bot/config/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "bot/config/file.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {
namespace {

std::vector<std::string> contradictions(const Config& config) {
  const auto number = [&](std::string_view key) { return std::get<double>(config.get(key)); };
  std::vector<std::string> found;
  const auto expect_in_order = [&](std::string_view low, std::string_view relation,
                                   std::string_view high, std::string_view otherwise) {
    if (number(low) <= number(high)) return;
    found.push_back(fmt::format("{} ({}) is {} {} ({}); {}", low, number(low), relation, high,
                                number(high), otherwise));
  };
  // Lowering the maximum alone is the usual way to cap all shots.
  if (number("power.min") != config.setting("power.min").default_value) {
    expect_in_order("power.min", "above", "power.max", "power.max holds");
  }
  expect_in_order("power.near_distance", "beyond", "power.far_distance",
                  "power drops at once at power.near_distance");
  expect_in_order("shield.parrying_range", "beyond", "shield.dodging_range",
                  "a proven shield comes down sooner than an unproven one");
  if (config.get("team.droid") == Value(true) && config.get("team.messages") == Value(false)) {
    found.emplace_back(
        "team.droid needs team.messages, without which a droid sees nothing; the "
        "bot keeps its radar");
  }
  return found;
}

}  // namespace

std::vector<std::string> warnings_of(const Config& config) {
  std::vector<std::string> warnings = contradictions(config);
  for (const auto& [setting, value] : config.items()) {
    if (!has_no_effect(config, setting) || value == default_value(setting)) continue;
    const std::optional<SettingSpec::Need> need = unmet_need(config, setting);
    warnings.push_back(
        need ? fmt::format("{} has no effect unless {}", setting.key, need_text(*need))
             : fmt::format("{} has no effect. {}", setting.key, setting.meaning));
  }
  return warnings;
}

std::optional<SettingSpec::Need> unmet_need(const Config& config, const SettingSpec& setting) {
  const auto is_chosen = [&](const SettingSpec::Mode& mode) {
    const Value& value = config.get(mode.key);
    const std::string* const choice = std::get_if<std::string>(&value);
    return std::ranges::count(mode.values, choice != nullptr ? *choice : spell(value)) > 0;
  };
  for (const SettingSpec::Need& need : setting.needs) {
    if (std::ranges::none_of(need, is_chosen)) return need;
  }
  return std::nullopt;
}

std::string need_text(const SettingSpec::Need& need, std::string_view quote) {
  std::string text;
  for (const auto& [key, values] : need) {
    text += fmt::format("{0}{1}{2}{1} is ", text.empty() ? "" : ", or ", quote, key);
    for (const std::string_view value : values) {
      text += fmt::format("{0}{1}{2}{1}", value == values.front() ? "" : " or ", quote, value);
    }
  }
  return text;
}

bool has_no_effect(const Config& config, const SettingSpec& setting) {
  return setting.is_dropped || unmet_need(config, setting);
}

}  // namespace epicycle
