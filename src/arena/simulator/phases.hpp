// The steps of a turn, in the order in which `play_turn` takes them.
#pragma once

#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Fires or cools one gun. Fire assist reads the scans of the turn before, so this also retires
/// the tank's old events.
void fire_or_cool_gun(World& world, std::size_t index);

/// Moves and turns one tank, and stops it at a wall.
void drive_tank(Tank& tank, const Field& field);

void collide_tanks(World& world);
void sweep_radars(World& world);
void fly_bullets(World& world);

/// Pays the living for the deaths of this turn.
void score_deaths(World& world);

/// Ranks the round, tells its winners and adds it to the totals.
void score_round(World& world);

}  // namespace epicycle::arena
