// Turning the gun and knowing when it is ready, whatever chooses the aim.
#pragma once

#include <algorithm>
#include <cmath>

#include "epicycle/tick.hpp"

namespace epicycle {

/// A shot that the gun is turning to, to be fired in answer to tick `turn`.
struct Aim {
  int turn = 0;
  double direction = 0;
  double power = 0;

  /// Whether to fire it now. `tolerance` is in degrees.
  bool is_due(const Tick& tick, double tolerance) const {
    return tick.self.gun_heat == 0 && turn == tick.turn &&
           std::abs(relative_angle(direction - tick.self.gun_direction)) <= tolerance;
  }
};

/// The gun's turn towards `direction`, the short way.
inline double gun_turn_towards(const BotState& self, double direction) {
  return std::clamp(relative_angle(direction - self.gun_direction), -rules::max_gun_turn_rate,
                    rules::max_gun_turn_rate);
}

/// The angle from the centre of a bot to its edge, seen from `range` away.
inline double half_width(double range) {
  return to_degrees(std::asin(rules::bot_radius / std::max(range, rules::bot_radius)));
}

/// Whether the gun points at a bot centred on `point`, within `tolerance` of its half-width.
inline bool on_target(const BotState& self, Vec2 point, double tolerance) {
  const Vec2 line = point - self.position;
  return std::abs(relative_angle(direction_of(line) - self.gun_direction)) <=
         tolerance * half_width(length(line));
}

}  // namespace epicycle
