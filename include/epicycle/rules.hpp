// The constants and physics of the official server. Speeds are in units a turn, and turn rates in
// degrees a turn.
#pragma once

#include <algorithm>
#include <cmath>

#include "epicycle/geometry.hpp"

namespace epicycle {

/// The size of the battlefield.
struct Field {
  double width = 800;
  double height = 600;
};

/// A Motion says where a bot is and how it moves. `direction` is the direction of its next step,
/// and `speed` is negative in reverse.
struct Motion {
  Vec2 position{};
  double direction = 0;
  double speed = 0;
};

namespace rules {

inline constexpr double bot_radius = 18;
inline constexpr double max_speed = 8;
inline constexpr double max_gun_turn_rate = 20;
inline constexpr double max_radar_turn_rate = 45;
inline constexpr double radar_range = 1200;
inline constexpr double min_power = 0.1;
inline constexpr double max_power = 3;
inline constexpr double start_energy = 100;
inline constexpr double droid_start_energy = 120;
inline constexpr double start_gun_heat = 3;
/// Each of two bots that collide loses this much energy.
inline constexpr double collision_damage = 0.6;
/// Every bot loses this much energy a turn once no bullet has hit for `Game::max_inactivity_turns`.
inline constexpr double inactivity_damage = 0.1;

/// Returns a bot's speed one turn after it asks for `target`. It gains at most 1 and loses at most
/// 2, with two exceptions: a target of exactly 0 stops it at once, and any target of the opposite
/// sign halves its speed and then takes 1 off.
constexpr double next_speed(double speed, double target) {
  if (speed == 0) return std::clamp(target, -1.0, 1.0);
  if (target == 0) return 0;
  const double sign = speed > 0 ? 1 : -1;
  if (target * sign < 0) return speed / 2 - sign;
  return sign * std::min(speed * sign + std::clamp((target - speed) * sign, -2.0, 1.0), max_speed);
}

/// Returns the body's highest turn rate, given the speed that it has on the same turn.
inline double max_turn_rate(double speed) { return 10 - 0.75 * std::abs(speed); }

constexpr double bullet_speed(double power) { return 20 - 3 * power; }
constexpr double bullet_damage(double power) { return 4 * power + 2 * std::max(power - 1, 0.0); }

/// Returns the energy that a hit gives back to the bullet's owner.
constexpr double bullet_refund(double power) { return 3 * power; }

/// Returns the gun's heat after a shot of this power.
constexpr double gun_heat(double power) { return 1 + power / 5; }

/// Returns the energy that a bot loses by hitting a wall at this speed.
inline double wall_damage(double speed) { return std::max(std::abs(speed) / 2 - 1, 0.0); }

/// Returns whether a bot with this energy is disabled: alive, but unable to move or fire.
constexpr bool is_disabled(double energy) { return energy >= 0 && energy < 1e-6; }

/// Returns a bot's motion after one turn, ignoring walls and other bots. The bot moves along its
/// old direction, and only then turns.
Motion drive(Motion motion, double target_speed, double turn_rate);

/// Returns whether a bot centred on `position` is clear of the walls, or just touches one.
constexpr bool fits(const Field& field, Vec2 position) {
  return position.x >= bot_radius && position.x <= field.width - bot_radius &&
         position.y >= bot_radius && position.y <= field.height - bot_radius;
}

/// Returns the point nearest to `position` at which a bot is clear of the walls, or just touches
/// one.
constexpr Vec2 nearest_fit(const Field& field, Vec2 position) {
  return {std::clamp(position.x, bot_radius, field.width - bot_radius),
          std::clamp(position.y, bot_radius, field.height - bot_radius)};
}

/// Returns where the step from `from` to `to` ends once a wall has pulled it back along its own
/// line. A step across a corner is pulled back from the top or bottom wall only, so the server
/// applies this twice a turn.
Vec2 stop_at_wall(const Field& field, Vec2 from, Vec2 to);

}  // namespace rules
}  // namespace epicycle
