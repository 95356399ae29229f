// The steering policy of a duel, which leaves the planner only to choose a side, and to go or not.
#pragma once

#include <algorithm>
#include <cmath>

#include "config/settings.hpp"
#include "movement/rover.hpp"
#include "movement/steering.hpp"

namespace epicycle {

/// What the body does on one turn. Even standing, it turns to face along its orbit.
struct Move {
  /// 1 is anticlockwise round the enemy.
  double side = 1;
  bool go = false;
};

class Pilot {
 public:
  /// Orbits `centre`, leaning away from it by `retreat` times the share of the preferred distance
  /// that is missing.
  Pilot(const MovementSettings& settings, const Field& field, Vec2 centre, double retreat)
      : settings_(settings), field_(field), centre_(centre), retreat_(retreat) {}

  double preferred_distance() const { return settings_.preferred_distance; }

  void advance(Rover& rover, Move move) const { rover.advance(steer(rover, move)); }
  Intent intent(const Rover& rover, Move move) const { return rover.intent(steer(rover, move)); }

  /// Stands until `turn`.
  void wait(Rover& rover, double side, int turn) const {
    // Two turns bring the body round far enough.
    for (int i = 0; rover.turn < turn && i < 2; ++i) advance(rover, {side, false});
    rover.turn = turn;
  }

 private:
  // A path stops dead rather than touch a wall, so it can afford to pass close.
  static constexpr double wall_gap = 2;

  Orders steer(const Rover& rover, Move move) const {
    const Vec2 line = rover.position - centre_;
    const double range = std::max(length(line), 1.0);
    const double shortfall = std::max(1 - range / settings_.preferred_distance, -0.6);
    const double outward = shortfall * retreat_;
    const Vec2 open =
        rotated(line, {outward, move.side}) * (1 / (range * std::sqrt(1 + outward * outward)));
    const Vec2 course =
        smooth_along_walls(field_, wall_gap, settings_.wall_stick, rover.position, open, move.side);
    return rover.follow(field_, course, move.go);
  }

  const MovementSettings& settings_;
  Field field_;
  Vec2 centre_;
  double retreat_;
};

}  // namespace epicycle
