#include "config/settings_table.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace epicycle {
namespace {

template <auto Section, auto Member>
using TypeOf = std::remove_cvref_t<decltype(std::declval<Settings>().*Section.*Member)>;

template <auto Section, auto Member>
Setting number(std::string_view key, double fallback, double minimum, double maximum,
               std::string_view meaning) {
  using Type = TypeOf<Section, Member>;
  return {key,
          std::is_same_v<Type, double> ? Setting::Kind::number : Setting::Kind::integer,
          fallback,
          minimum,
          maximum,
          {},
          meaning,
          [](const Settings& all) { return static_cast<double>(all.*Section.*Member); },
          [](Settings& all, double value) { all.*Section.*Member = static_cast<Type>(value); }};
}

// `names` are in the order of the enumerators.
template <auto Section, auto Member>
Setting choice(std::string_view key, std::string_view fallback, std::vector<std::string_view> names,
               std::string_view meaning) {
  const auto index = std::ranges::find(names, fallback) - names.begin();
  Setting setting = number<Section, Member>(key, static_cast<double>(index), 0,
                                            static_cast<double>(names.size() - 1), meaning);
  setting.kind = Setting::Kind::choice;
  setting.choices = std::move(names);
  return setting;
}

// A row names its member once, and the key is that member's path.
#define ROW(kind, section, name, ...) \
  kind<&Settings::section, &decltype(Settings::section)::name>(#section "." #name, __VA_ARGS__)

// clang-format off
const std::vector<Setting> table = {
  ROW(number, tracker, speed_smoothing, 0, 0, 0.95,
      "Share of the old speed estimate that each turn keeps. 0 trusts the last scan alone."),
  ROW(number, tracker, turn_rate_smoothing, 0, 0, 0.95,
      "Share of the old turn-rate estimate that each turn keeps. 0 trusts the last two scans alone."),
  ROW(number, tracker, forget_turns, 40, 10, 500,
      "Turns without a scan after which an enemy's position is no longer believed."),

  ROW(choice, radar, mode, "auto", {"auto", "spin", "lock"},
      "`spin` turns at full rate; `lock` stays on the target, and finds it again if lost; `auto` locks on a single enemy and otherwise spins."),
  ROW(number, radar, lock_margin, 15, 1, 22,
      "Degrees by which a locked radar swings past the enemy."),

  ROW(choice, gun, mode, "circular", {"circular", "linear", "head_on"},
      "`circular` assumes a constant speed and turn rate, `linear` a straight line, and `head_on` that the enemy stays put."),
  ROW(choice, gun, wall_prediction, "clamp", {"clamp", "head_on"},
      "When a predicted path leaves the field: `clamp` holds it inside, `head_on` aims at the enemy instead."),
  ROW(number, gun, stale_turns, 12, 0, 100,
      "A track older than this many turns gets head-on aim."),
  ROW(number, gun, hold_fire_turns, 24, 0, 200,
      "A track older than this many turns gets no shot."),
  ROW(number, gun, tolerance, 0.5, 0.01, 2,
      "How far off its aim the gun may fire, as a share of the angle from the target's centre to its edge."),
  ROW(number, gun, switch_ratio, 0.8, 0.1, 1,
      "Another enemy becomes the target once it is nearer than this share of the target's distance."),

  ROW(number, power, max, 3, 0.1, 3,
      "Bullet power at `power.near_distance` and closer."),
  ROW(number, power, min, 1.2, 0.1, 3,
      "Bullet power at `power.far_distance` and beyond."),
  ROW(number, power, near_distance, 200, 0, 5000,
      "Distance up to which shots have `power.max`."),
  ROW(number, power, far_distance, 700, 0, 5000,
      "Distance from which shots have `power.min`."),
  ROW(number, power, low_energy, 30, 0, 100,
      "Below this energy, power falls in proportion to it."),
  ROW(number, power, reserve, 0.1, 0.01, 50,
      "Energy that no shot may spend, so that the bot never disables itself."),

  ROW(number, movement, preferred_distance, 400, 50, 1100,
      "Distance at which to circle the enemy."),
  ROW(number, movement, max_tilt, 40, 0, 80,
      "Most degrees by which the orbit leans in or out to reach the preferred distance."),
  ROW(number, movement, reverse_chance, 0.02, 0, 0.5,
      "Chance on each turn that the orbit reverses."),
  ROW(number, movement, wall_margin, 8, 1, 100,
      "Gap to keep between the bot's edge and a wall."),
  ROW(number, movement, wall_stick, 140, 40, 250,
      "How far ahead to look for walls. Longer turns away sooner."),
  ROW(number, movement, clear_turns, 12, 1, 100,
      "Turns spent backing away after a collision."),
};
// clang-format on

#undef ROW

}  // namespace

std::span<const Setting> settings_table() { return table; }

Settings default_settings() {
  Settings settings{};
  for (const Setting& setting : table) setting.set(settings, setting.fallback);
  return settings;
}

}  // namespace epicycle
