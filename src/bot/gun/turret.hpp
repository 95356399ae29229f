// Turns the gun and knows when to fire, whatever has chosen the aim.
#pragma once

#include <algorithm>
#include <cmath>

#include "bot/settings/settings.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

inline const Setting<double> gun_tolerance("gun.tolerance", 0.5, {0.01, 2},
                                           "How far off its aim the gun may fire, as a fraction of "
                                           "the angle from the target's centre to its edge.",
                                           Tag::everyday);

inline const Setting<int> gun_hold_fire_turns(
    "gun.hold_fire_turns", 24, {0, 200},
    "An enemy that was last scanned more than this many turns ago gets no shot.");

inline const Setting<double> gun_jitter(
    "gun.jitter", 0.1, {0, 1},
    "Random error that the `auto` gun adds to defeat bullet shields, as a fraction of the angle "
    "from the target's centre to its edge.",
    Tag::auto_gun);

/// A shot that the gun is turning to, to be fired in answer to the tick of `turn`.
struct Aim {
  int turn = 0;
  double direction = 0;
  double power = 0;

  /// Whether to fire the shot now: its turn has come, and the gun is cool and within `tolerance`
  /// degrees.
  bool is_due(const Tick& tick, double tolerance) const {
    return tick.self.gun_heat == 0 && turn == tick.turn &&
           std::abs(relative_angle(direction - tick.self.gun_direction)) <= tolerance;
  }
};

/// Returns the gun's turn rate towards `direction`, the short way round.
inline double gun_turn_towards(const BotState& self, double direction) {
  return std::clamp(relative_angle(direction - self.gun_direction), -rules::max_gun_turn_rate,
                    rules::max_gun_turn_rate);
}

/// Returns the angle in degrees from the centre of a bot to its edge, seen from `range` away.
inline double half_width(double range) {
  return to_degrees(std::asin(rules::bot_radius / std::max(range, rules::bot_radius)));
}

/// Whether the gun points at a bot that is centred on `point`, within `tolerance` times its
/// half-width.
inline bool on_target(const BotState& self, Vec2 point, double tolerance) {
  const Vec2 line = point - self.position;
  return std::abs(relative_angle(direction_of(line) - self.gun_direction)) <=
         tolerance * half_width(length(line));
}

}  // namespace epicycle
