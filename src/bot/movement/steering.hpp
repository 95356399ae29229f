// From where we want to go to the orders that take us there without touching a wall.
#pragma once

#include <algorithm>
#include <cmath>

#include "epicycle/intent.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// Bends the unit vector `course` until a stick of length `stick` along it ends at least `gap` from
/// the nearer walls. It bends left if `side` is 1, and right if it is -1.
inline Vec2 smooth_along_walls(const Field& field, double gap, double stick, Vec2 position,
                               Vec2 course, double side) {
  const double margin = rules::bot_radius + gap;
  const auto bend = [&](Vec2 outward, double room) {
    if (dot(course, outward) * stick <= room) return;
    const double along = std::max(room / stick, -1.0);
    course = rotated(outward, {along, side * std::sqrt(1 - along * along)});
  };
  const auto bend_x = [&] {
    const double off_middle = position.x - field.width / 2;
    bend({std::copysign(1.0, off_middle), 0}, field.width / 2 - margin - std::abs(off_middle));
  };
  // Bending away from one wall can point the stick at the next, so a corner takes another look.
  const double off_middle = position.y - field.height / 2;
  bend_x();
  bend({0, std::copysign(1.0, off_middle)}, field.height / 2 - margin - std::abs(off_middle));
  bend_x();
  return course;
}

/// Full speed along `course`, forwards or in reverse, whichever needs the smaller turn. A step that
/// would end in a wall becomes a stop, which this game grants at once.
Intent drive_along(const Field& field, const Motion& self, Vec2 course);

}  // namespace epicycle
