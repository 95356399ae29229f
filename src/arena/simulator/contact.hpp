// Tests of whether points, line segments and bots touch, for bullets, radars and collisions.
#pragma once

#include <algorithm>

#include "epicycle/geometry.hpp"
#include "epicycle/rules.hpp"

namespace epicycle::arena {

/// Returns whether `a` and `b` are at most `reach` apart, without taking a square root.
constexpr bool within(Vec2 a, Vec2 b, double reach) { return dot(b - a, b - a) <= reach * reach; }

/// Returns whether the segment from `start` to `end` touches a bot centred on `centre`.
constexpr bool segment_touches_bot(Vec2 start, Vec2 end, Vec2 centre) {
  const Vec2 along = end - start;
  const double nearest = std::clamp(dot(centre - start, along) / dot(along, along), 0.0, 1.0);
  return within(start + along * nearest, centre, rules::bot_radius);
}

/// Returns whether the segments a1-a2 and b1-b2 share a point. When two bots shoot straight at each
/// other, rounding decides the answer, so the arithmetic is the same as the server's.
constexpr bool segments_cross(Vec2 a1, Vec2 a2, Vec2 b1, Vec2 b2) {
  if (const double area = cross(a2 - a1, b2 - b1); area != 0) {
    const auto is_fraction = [area](double part) {
      return part >= std::min(area, 0.0) && part <= std::max(area, 0.0);
    };
    return is_fraction(cross(b1 - a1, b2 - b1)) && is_fraction(cross(b1 - a1, a2 - a1));
  }
  const auto overlap = [](double p, double q, double r, double s) {
    return std::min(p, q) <= std::max(r, s) && std::min(r, s) <= std::max(p, q);
  };
  const bool in_line = a1.x * (a2.y - b1.y) + a2.x * (b1.y - a1.y) + b1.x * (a1.y - a2.y) == 0;
  return in_line && overlap(a1.x, a2.x, b1.x, b2.x) && overlap(a1.y, a2.y, b1.y, b2.y);
}

}  // namespace epicycle::arena
