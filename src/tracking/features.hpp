// The situation in which a shot is aimed. The gun and the movement describe it in the same terms.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace epicycle {

/// All describe the wave's target unless they say otherwise, and all are scaled to [0, 1].
/// "Ahead" is the way that the target last circled the shooter.
enum class Feature : std::size_t {
  flight_time,
  power,
  speed,
  lateral_speed,
  /// How squarely its body points at the shooter, in the gear that it last drove in.
  approach,
  speed_gain,
  previous_speed,
  turn_rate,
  /// Turns since each of these, over the flight time.
  since_reversal,
  since_slowing,
  since_speed_change,
  /// The share of the open field's escape angle that the walls leave.
  room_ahead,
  room_behind,
  /// The distance to the wall along its body.
  wall_ahead,
  wall_behind,
  /// Lateral travel over the last so many turns.
  travel_8,
  travel_20,
  travel_45,
  /// Its guess factor on the real wave that will reach it next, and how soon that is.
  current_factor,
  current_impact,
  /// 0 for a real shot, and 1 for a wave midway between two.
  between_shots,
  /// 1 if a bullet fired about then hit the target or its bullet, which a surfer learns from.
  revealed,
  count
};

inline constexpr auto feature_count = static_cast<std::size_t>(Feature::count);

inline constexpr std::array<std::string_view, feature_count> feature_names{
    "flight_time",        "power",          "speed",       "lateral_speed",  "approach",
    "speed_gain",         "previous_speed", "turn_rate",   "since_reversal", "since_slowing",
    "since_speed_change", "room_ahead",     "room_behind", "wall_ahead",     "wall_behind",
    "travel_8",           "travel_20",      "travel_45",   "current_factor", "current_impact",
    "between_shots",      "revealed"};

struct Features : std::array<float, feature_count> {
  void set(Feature feature, double value) {
    (*this)[static_cast<std::size_t>(feature)] =
        static_cast<float>(value < 0 ? 0 : (value > 1 ? 1 : value));
  }
};

}  // namespace epicycle
