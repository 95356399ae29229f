// The sparring bots' ways to aim, from head-on targeting to guess-factor targeting.
#pragma once

#include <vector>

#include "arena/sparring/learners.hpp"
#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// Aims at where the target is now.
Aim head_on();

/// Aims as if the target will keep its speed and direction until a wall stops it.
Aim linear();

/// Leads the target by its lateral speed, and ignores walls and any change of distance.
Aim quick_linear();

/// Aims as `linear` does, but with the target's mean velocity over about the last ten turns.
Aim averaged_linear();

/// The order in which a circular gun moves and turns its target within one predicted turn.
enum class Stepping {
  /// The target moves and then turns, as it really does in Tank Royale.
  move_then_turn,
  /// The target turns and then moves, as in classic Robocode and its tutorials. In Tank Royale that
  /// is wrong by one turn's rotation.
  turn_then_move,
};

/// Aims as if the target will keep its speed and its turn rate.
Aim circular(Stepping stepping);

/// Aims at a random angle within the target's maximum escape angle.
Aim at_random();

/// Adds a random error to `aim`. It is much less than a bot's width, but enough to get past a
/// bullet shield.
Aim jittered(Aim aim);

/// Aims by pattern matching: it finds the longest earlier repeat of the target's latest moves, up
/// to `depth` turns, and assumes that the same moves will follow again.
Aim pattern_matching(int depth);

/// Aims by guess-factor targeting: it sends a wave every turn, learns where the target is when each
/// arrives, and aims at the most visited guess factor. Each element of `guns` is a virtual gun, and
/// the one that has lately hit most often aims the shot.
Aim guess_factor(std::vector<std::vector<WeightedLearner>> guns);

}  // namespace epicycle::arena::sparring
