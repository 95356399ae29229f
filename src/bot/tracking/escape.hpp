// How far round a shooter its target can get before the bullet arrives: the "maximum escape angle".
#pragma once

#include "api/game/generic.hpp"
#include "api/waves/wave_front.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// Returns the escape angle in degrees that the walls leave: anticlockwise if `side` is 1, and
/// clockwise if it is -1.
double escape_angle(const Field& field, Vec2 source, Vec2 target, double bullet_speed,
                    double target_speed, double side);

/// Returns how far a bot can drive along the unit vector `course` before it touches a wall.
double distance_to_wall(const Field& field, Vec2 position, Vec2 course);

namespace generic {

/// Returns how far a bot can drive in `turns`, if its speed that way is `speed` now. A bot that is
/// going the other way loses only one turn, since it can stop at once.
template <class Number>
Number distance_in(Number turns, Number speed) {
  const Number top_speed(rules::max_speed);
  turns = at_least(0, select(speed < 0.0, turns - 1.0, turns));
  speed = at_least(0, speed);
  const Number accelerating = min(at_least(0, top_speed - speed), turns);
  return accelerating * (speed + (accelerating + 1.0) * 0.5) + (turns - accelerating) * top_speed;
}

}  // namespace generic

}  // namespace epicycle
