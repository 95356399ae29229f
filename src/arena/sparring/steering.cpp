#include "arena/sparring/steering.hpp"

#include <algorithm>

namespace epicycle::arena::sparring {
namespace {

/// Turns `course` just enough that a point `stick` ahead stays short of a wall that is `gap` away.
Vec2 bent_along(Vec2 course, Vec2 outward, double gap, double stick, double sense) {
  constexpr double margin = rules::bot_radius + 3;
  if (dot(course, outward) * stick <= gap - margin) return course;
  const double allowed = std::clamp((gap - margin) / stick, -0.5, 1.0);
  return outward * allowed + left_of(outward) * (sense * std::sqrt(1 - allowed * allowed));
}

}  // namespace

Vec2 orbit_course(const Orbit& orbit, const Field& field, Vec2 position, Vec2 centre,
                  double sense) {
  const double radius = distance(centre, position) + 1e-12;
  const Vec2 away = (position - centre) / radius;
  const double lean = std::clamp(60 - radius * (60 / orbit.distance), -22.0, 45.0);
  Vec2 course = rotated(left_of(away) * sense, small_turn(-sense * lean));

  // In a corner, bending along one wall can point the course at the other.
  const double stick = orbit.wall_stick;
  for (int pass = 0; pass < 2 && !rules::fits(field, position + course * (stick + 3)); ++pass) {
    course = bent_along(course, {1, 0}, field.width - position.x, stick, sense);
    course = bent_along(course, {-1, 0}, position.x, stick, sense);
    course = bent_along(course, {0, 1}, field.height - position.y, stick, sense);
    course = bent_along(course, {0, -1}, position.y, stick, sense);
  }
  return course;
}

Drive follow(const Track& me, Vec2 course, double speed) {
  const double gear = dot(me.heading, course) >= 0 ? 1 : -1;
  return {gear * speed, relative_angle(direction_of(course * gear) - me.direction)};
}

Drive go_to(const Track& me, Vec2 goal) {
  const double way = distance(me.position, goal);
  if (way < 1) return {};
  const Vec2 course = (goal - me.position) / way;
  // Slowing down tightens the turn.
  return follow(me, course, std::min(way, rules::max_speed * std::abs(dot(course, me.heading))));
}

}  // namespace epicycle::arena::sparring
