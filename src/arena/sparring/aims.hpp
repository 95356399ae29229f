// Ways to aim that need no waves.
#pragma once

#include <vector>

#include "arena/sparring/learners.hpp"
#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

Aim head_on();

/// Supposes that the target holds its speed and direction, until a wall stops it.
Aim linear();

/// Leads by the target's sideways speed, with no thought of walls or of its approach.
Aim quick_linear();

/// Like `linear`, on the velocity of the last ten turns or so.
Aim averaged_linear();

enum class Stepping {
  /// As Tank Royale does it.
  move_then_turn,
  /// As classic Robocode and its tutorials do it, which is one turn's rotation off here.
  turn_then_move,
};

/// Supposes that the target holds its speed and turn rate.
Aim circular(Stepping stepping);

/// Anywhere that the target could reach.
Aim at_random();

/// Strays from `aim` by much less than a bot's width, which is enough to get past a bullet shield.
Aim jittered(Aim aim);

/// Finds the longest earlier repeat of the target's latest moves, up to `depth` turns, and
/// supposes that the same will follow.
Aim pattern_matching(int depth);

/// Sends a wave every turn, learns where the target is when each arrives, and aims at the peak.
/// Given several sets of views it aims with the one whose guesses have lately been best.
Aim guess_factor(std::vector<std::vector<WeightedLearner>> guns);

}  // namespace epicycle::arena::sparring
