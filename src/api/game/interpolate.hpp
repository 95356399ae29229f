// Fills in a bot's path between two scans.
#pragma once

#include <cmath>

#include "epicycle/rules.hpp"

namespace epicycle {

/// Guesses how a bot moved between two scans that are `turns` apart, at the fraction `t` of that
/// time. The path is a cubic curve that has the scanned position and velocity at both ends.
inline Motion interpolate(const Motion& from, const Motion& to, int turns, double t) {
  const Vec2 leaving = unit_vector(from.direction) * (from.speed * turns);
  const Vec2 arriving = unit_vector(to.direction) * (to.speed * turns);
  const Vec2 chord = to.position - from.position;
  const Vec2 bow = ((leaving - chord) * (1 - t) - (arriving - chord) * t) * (t * (1 - t));
  return {from.position + chord * t + bow,
          absolute_angle(from.direction + relative_angle(to.direction - from.direction) * t),
          std::lerp(from.speed, to.speed, t)};
}

}  // namespace epicycle
