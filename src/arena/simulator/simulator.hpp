// The official server's game loop, without its sockets and timers.
#pragma once

#include <span>
#include <vector>

#include "api/game/random.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// How many bots a field can hold at the start of a round.
std::size_t capacity(const Field& field);

/// Places for `count` bots as the server draws them, at most one to a cell of a 50-unit grid. So no
/// two touch, and the server's remedy for a collision on turn 1 is never needed.
std::vector<Motion> random_starts(const Field& field, std::size_t count, Random& random);

/// Begins the next round, with one start for each tank. The first turn is still to be played.
void start_round(World& world, std::span<const Motion> starts);

/// Carries out every tank's intent and fills in its tick. An order that is not a finite number
/// counts as 0. If the turn ends the round, that is scored.
void play_turn(World& world);

}  // namespace epicycle::arena
