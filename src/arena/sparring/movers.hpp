// The sparring bots' ways to move that learn nothing. Wave surfing is in surfer.hpp.
#pragma once

#include "arena/sparring/recipe.hpp"
#include "arena/sparring/steering.hpp"

namespace epicycle::arena::sparring {

Mover stand_still();

/// Drives with the same speed and turn rate on every turn, whatever is in the way.
Mover circle(double speed, double turn_rate);

/// Joins a circle about the middle of the field and then holds it, never touching a wall.
Mover steady_arc(double speed, double radius);

/// Laps the field along its walls.
Mover follow_walls();

/// Drives back and forth without turning, for `turns` each way.
Mover see_saw(int turns);

/// Weaves in wide arcs, and reverses at whatever it runs into.
Mover weave();

/// Orbits the enemy and reverses every `turns`.
Mover oscillate(Orbit orbit, int turns);

/// Orbits the enemy and reverses at random, on average `reversals` times while a bullet flies.
Mover orbit_randomly(Orbit orbit, double reversals);

/// Drives to one random place after another, at random speeds.
Mover wander();

/// Moves a little at each enemy shot, and is at rest when the next is aimed.
Mover stop_and_go(Orbit orbit);

/// Rams the enemy. It heads for where the enemy will be after `lead` times the turns that it takes
/// to get there.
Mover ram(double lead);

/// Closes to `range` from the enemy, on the side away from a teammate.
Mover pincer(double range);

/// Mirrors the enemy's position through the middle of the field.
Mover mirror();

/// Minimum-risk movement: it keeps driving to the nearby point that is least exposed to the other
/// bots.
Mover minimum_risk();

}  // namespace epicycle::arena::sparring
