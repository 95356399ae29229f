// Fast directions, for loops in which std::atan2 would take most of the time.
#pragma once

#include <algorithm>
#include <cmath>

#include "epicycle/geometry.hpp"

namespace epicycle {

/// Returns the direction of `v` in [-180, 180], to within 0.001 degrees and several times faster
/// than std::atan2. The polynomial is formula 4.4.47 of Abramowitz and Stegun.
inline double quick_angle(Vec2 v) {
  const double x = std::abs(v.x);
  const double y = std::abs(v.y);
  const double t = std::min(x, y) / std::max({x, y, 1e-300});
  const double s = t * t;
  double angle = to_degrees(
      t * (0.9998660 + s * (-0.3302995 + s * (0.1801410 + s * (-0.0851330 + s * 0.0208351)))));
  if (y > x) angle = 90 - angle;
  if (v.x < 0) angle = 180 - angle;
  return std::copysign(angle, v.y);
}

/// Returns the vector of length 1 from one point towards another, or east if they are the same.
inline Vec2 unit_towards(Vec2 from, Vec2 to) {
  const double range = distance(from, to);
  return range > 0 ? (to - from) * (1 / range) : Vec2{1, 0};
}

}  // namespace epicycle
