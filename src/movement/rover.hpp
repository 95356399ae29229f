// The bot as the planner drives it: exact physics, a fixed steering policy, and no trigonometry.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "config/settings.hpp"
#include "epicycle/intent.hpp"
#include "game/bearing.hpp"
#include "movement/steering.hpp"

namespace epicycle {

/// What the body does on one turn. Even standing, it turns to face along its orbit.
struct Move {
  /// 1 is anticlockwise round the enemy.
  double side = 1;
  bool go = false;
};

struct Rover {
  Vec2 position{};
  /// The unit vector of the body's direction.
  Vec2 heading{};
  double speed = 0;
  int turn = 0;
};

class Pilot {
 public:
  /// Orbits `centre`, leaning away from it by `retreat` times the share of the preferred distance
  /// that is missing.
  Pilot(const MovementSettings& settings, const Field& field, Vec2 centre, double retreat)
      : settings_(settings), field_(field), centre_(centre), retreat_(retreat) {}

  double preferred_distance() const { return settings_.preferred_distance; }

  void advance(Rover& rover, Move move) const {
    const Orders orders = steer(rover, move);
    rover.speed = rules::next_speed(rover.speed, orders.target_speed);
    rover.position += rover.heading * rover.speed;
    const Vec2 limit = sharpest_turn(rover.speed);
    rover.heading =
        dot(rover.heading, orders.heading) >= limit.x
            ? orders.heading
            : rotated(rover.heading,
                      {limit.x, std::copysign(limit.y, cross(rover.heading, orders.heading))});
    ++rover.turn;
  }

  /// Stands until `turn`.
  void wait(Rover& rover, double side, int turn) const {
    // Two turns bring the body round far enough.
    for (int i = 0; rover.turn < turn && i < 2; ++i) advance(rover, {side, false});
    rover.turn = turn;
  }

  /// The body's part of the intent that does what `advance` predicts.
  Intent intent(const Rover& rover, Move move) const {
    const Orders orders = steer(rover, move);
    return {
        .target_speed = orders.target_speed,
        .turn_rate = relative_angle(direction_of(orders.heading) - direction_of(rover.heading))};
  }

 private:
  // A path stops dead rather than touch a wall, so it can afford to pass close.
  static constexpr double wall_gap = 2;
  // The server rounds a step differently.
  static constexpr double step_margin = 1.000001;

  struct Orders {
    Vec2 heading;
    double target_speed;
  };

  Orders steer(const Rover& rover, Move move) const {
    const Vec2 line = rover.position - centre_;
    const double range = std::max(length(line), 1.0);
    const double shortfall = std::max(1 - range / settings_.preferred_distance, -0.6);
    const double outward = shortfall * retreat_;
    const Vec2 open =
        rotated(line, {outward, move.side}) * (1 / (range * std::sqrt(1 + outward * outward)));
    const Vec2 course =
        smooth_along_walls(field_, wall_gap, settings_.wall_stick, rover.position, open, move.side);

    const double gear = dot(course, rover.heading) < 0 ? -1 : 1;
    const double target = gear * rules::max_speed;
    const bool drives =
        move.go && rover.speed * gear >= 0 &&
        rules::fits(field_,
                    rover.position +
                        rover.heading * (rules::next_speed(rover.speed, target) * step_margin));
    return {course * gear, drives ? target : 0};
  }

  // The moves only ever make whole speeds.
  static Vec2 sharpest_turn(double speed) {
    return turns_[static_cast<int>(std::abs(speed) + 0.5)];
  }
  static inline const auto turns_ = [] {
    std::array<Vec2, 9> turns;
    for (int speed = 0; speed < 9; ++speed) turns[speed] = unit_vector(rules::max_turn_rate(speed));
    return turns;
  }();

  const MovementSettings& settings_;
  Field field_;
  Vec2 centre_;
  double retreat_;
};

}  // namespace epicycle
