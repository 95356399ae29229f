// From where we want to go to the orders that take us there without touching a wall.
#pragma once

#include <algorithm>
#include <cmath>

#include "epicycle/intent.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// Bends the unit vector `course` until a stick of length `stick` along it ends at least `gap` from
/// every wall. It bends left if `side` is 1, and right if it is -1.
inline Vec2 smooth_along_walls(const Field& field, double gap, double stick, Vec2 position,
                               Vec2 course, double side) {
  const double margin = rules::bot_radius + gap;
  const auto bend = [&](Vec2 outward, double room) {
    if (dot(course, outward) * stick <= room) return false;
    const double along = std::max(room / stick, -1.0);
    course = rotated(outward, {along, side * std::sqrt(1 - along * along)});
    return true;
  };
  // Bending away from one wall can point the stick at the next, so a corner takes a second pass.
  for (int pass = 0; pass < 2; ++pass) {
    bool bent = bend({1, 0}, field.width - margin - position.x);
    bent = bend({0, 1}, field.height - margin - position.y) || bent;
    bent = bend({-1, 0}, position.x - margin) || bent;
    bent = bend({0, -1}, position.y - margin) || bent;
    if (!bent) break;
  }
  return course;
}

/// Full speed along `course`, forwards or in reverse, whichever needs the smaller turn. A step that
/// would end in a wall becomes a stop, which this game grants at once.
Intent drive_along(const Field& field, const Motion& self, Vec2 course);

}  // namespace epicycle
