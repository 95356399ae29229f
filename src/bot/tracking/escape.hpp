// How far round a shooter its target can get before the bullet arrives.
#pragma once

#include "epicycle/rules.hpp"

namespace epicycle {

/// In the open, for a target that runs at `target_speed` all the way. In degrees.
double open_escape_angle(double bullet_speed, double target_speed = rules::max_speed);

/// How far a bot can drive in `turns`, if its speed that way is `speed` now. One that is going the
/// other way loses only a turn, since it can stop at once.
double distance_in(double turns, double speed);

/// How far a bot can drive along the unit vector `course` before it touches a wall.
double distance_to_wall(const Field& field, Vec2 position, Vec2 course);

/// The open escape angle, less what the walls take: anticlockwise if `side` is 1, clockwise if -1.
double escape_angle(const Field& field, Vec2 source, Vec2 target, double bullet_speed,
                    double target_speed, double side);

}  // namespace epicycle
