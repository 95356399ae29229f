#include "bot/config/warnings.hpp"

#include <fmt/format.h>

#include "bot/config/load.hpp"
#include "bot/config/needs.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {
namespace {

std::vector<std::string> contradictions(const Settings& settings) {
  const Settings defaults = default_settings();
  const PowerSettings& power = settings.power;
  std::vector<std::string> found;
  // Lowering the maximum alone is the usual way to cap all shots.
  if (power.min > power.max && power.min != defaults.power.min) {
    found.push_back(fmt::format("power.min ({}) is above power.max ({}); power.max holds",
                                power.min, power.max));
  }
  if (power.near_distance > power.far_distance) {
    found.push_back(
        fmt::format("power.near_distance ({}) is beyond power.far_distance ({}); power "
                    "drops at once at power.near_distance",
                    power.near_distance, power.far_distance));
  }
  if (settings.shield.parrying_range > settings.shield.dodging_range) {
    found.push_back(
        fmt::format("shield.parrying_range ({}) is beyond shield.dodging_range ({}); a "
                    "proven shield comes down sooner than an unproven one",
                    settings.shield.parrying_range, settings.shield.dodging_range));
  }
  if (settings.team.droid && !settings.team.messages) {
    found.emplace_back(
        "team.droid needs team.messages, without which a droid sees nothing; the "
        "bot keeps its radar");
  }
  return found;
}

}  // namespace

std::vector<std::string> warnings_of(const Config& config) {
  std::vector<std::string> warnings = contradictions(settings_of(config));
  for (const auto& [setting, value] : config.items()) {
    const std::optional<Setting::Need> need = unmet_need(config, setting);
    if ((!need && !setting.is_dropped) || value == default_value(setting)) continue;
    warnings.push_back(
        need ? fmt::format("{} has no effect unless {}", setting.key, need_text(*need))
             : fmt::format("{} has no effect. {}", setting.key, setting.meaning));
  }
  return warnings;
}

}  // namespace epicycle
