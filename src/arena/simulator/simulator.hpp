// The simulator: a copy of the official server's game loop, without its sockets and timers.
#pragma once

#include <span>
#include <vector>

#include "api/game/random.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Returns how many bots a field can hold at the start of a round.
std::size_t capacity(const Field& field);

/// Draws starting positions for `count` bots as the server does, with at most one in each cell of a
/// 50-unit grid. No two bots touch, so the server's handling of a collision on turn 1 is never
/// needed.
std::vector<Motion> random_starts(const Field& field, std::size_t count, Random& random);

/// Begins the next round, with one start for each tank. The first turn is still to be played.
void start_round(World& world, std::span<const Motion> starts);

/// Plays one turn: it carries out every tank's intent and fills in the tank's tick. An order that
/// is not a finite number counts as 0. If the turn ends the round, the round is scored.
void play_turn(World& world);

}  // namespace epicycle::arena
