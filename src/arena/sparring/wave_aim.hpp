// Guess-factor aiming.
#pragma once

#include <vector>

#include "arena/sparring/learners.hpp"
#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// Sends a wave every turn, learns where the target is when each arrives, and aims at the peak.
/// Given several sets of views it aims with the one whose guesses have lately been best.
Aim guess_factor(std::vector<std::vector<View>> guns);

}  // namespace epicycle::arena::sparring
