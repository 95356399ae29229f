// The phases of a simulated turn, which `play_turn` runs in the server's order.
#pragma once

#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Fires or cools the gun of the tank at `index`. It then clears the tank's old events, which
/// cannot be done earlier because fire assist reads the last turn's scans.
void fire_or_cool_gun(World& world, std::size_t index);

/// Moves and turns one tank, and stops it at a wall.
void drive_tank(Tank& tank, const Field& field);

/// Damages the tanks that overlap, and moves them back to where they began the turn.
void collide_tanks(World& world);
/// Gives each tank a scan of every other tank that its radar swept over.
void sweep_radars(World& world);
/// Moves the bullets, and applies their collisions with walls, other bullets and tanks.
void fly_bullets(World& world);

/// Awards the survival points for the tanks that died on this turn.
void score_deaths(World& world);

/// Ranks the round that has just ended, tells its winners, and adds its points to the totals.
void score_round(World& world);

}  // namespace epicycle::arena
