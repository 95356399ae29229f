// Helpers that turn a sparring bot's goal into orders for its body. A course is a unit vector.
#pragma once

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

constexpr Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 normalised(Vec2 v) { return v / (length(v) + 1e-12); }

/// Approximates `unit_vector` without trigonometry. The error is below 0.003 for angles of up to 45
/// degrees.
constexpr Vec2 small_turn(double degrees) {
  const double x = to_radians(degrees);
  const double square = x * x;
  return {1 - square * (0.5 - square * (1.0 / 24)), x * (1 - square * (1.0 / 6))};
}

/// How a bot circles its enemy, and the distance that it tries to keep.
struct Orbit {
  double distance = 450;
  /// How far ahead the bot looks for walls when it does wall smoothing.
  double wall_stick = 140;
};

/// Returns the course around `centre`, anticlockwise if `sense` is 1 and clockwise if it is -1. The
/// course leans towards the orbit's distance, and is smoothed along walls.
Vec2 orbit_course(const Orbit& orbit, const Field& field, Vec2 position, Vec2 centre, double sense);

/// Follows `course` forwards or backwards, whichever needs less turning.
Drive follow(const Track& me, Vec2 course, double speed = rules::max_speed);

/// Drives to `goal` and stops there.
Drive go_to(const Track& me, Vec2 goal);

}  // namespace epicycle::arena::sparring
