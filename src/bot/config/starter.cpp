#include <fmt/format.h>

#include <array>
#include <sstream>

#include "bot/config/generated.hpp"
#include "bot/config/needs.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {
namespace {

// clang-format off
constexpr std::array starter_keys{
    "radar.mode", "gun.mode", "power.mode", "movement.mode", "shield.enabled",
    "tracker.turn_rate_smoothing", "tracker.speed_smoothing",
    "gun.wall_prediction", "gun.tolerance", "gun.shadow_weight",
    "power.max", "power.min", "power.near_distance", "power.far_distance", "power.low_energy",
    "movement.preferred_distance", "movement.reverse_chance", "movement.max_tilt",
    "surf.caution", "surf.waves", "melee.greed", "melee.thrift", "team.press",
    "colors.body", "colors.bullet", "server.url", "log.level"};
// clang-format on

std::string as_comment(const std::string& text) {
  constexpr std::size_t width = 100;
  std::string lines;
  std::string line = "  //";
  std::istringstream words(text);
  for (std::string word; words >> word; line += ' ' + word) {
    if (line.size() + 1 + word.size() <= width) continue;
    lines += line + '\n';
    line = "  //";
  }
  return lines + line + '\n';
}

}  // namespace

std::string starter_text(const Config& profile) {
  const Config defaults(settings_table());
  std::string text =
      "// This bot's settings. Installing again never overwrites them, and a saved change takes\n"
      "// effect at the next round. To change a key, edit its value and remove any // before it.\n"
      "// Those with a // show their defaults, and ../Epicycle/default.json lists more.\n"
      "{\n";
  for (const std::string_view key : starter_keys) {
    const Setting& setting = profile.setting(key);
    if (unmet_need(profile, setting)) continue;
    const bool is_set = profile.get(key) != defaults.get(key);
    std::string meaning(setting.meaning);
    if (is_set) meaning += fmt::format(" The default is {}.", spell(defaults.get(key)));
    text += fmt::format("{}  {}\"{}\": {},\n\n", as_comment(meaning), is_set ? "" : "// ", key,
                        spell(profile.get(key)));
  }
  return text + "  \"$schema\": \"schema.json\"\n}\n";
}

}  // namespace epicycle
