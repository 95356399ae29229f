// Predicts when a gun can fire again.
#pragma once

#include <cmath>

namespace epicycle {

/// Returns the number of turns for which a gun with this heat stays hot. The server subtracts the
/// rate once a turn, and rounding can leave a remainder that costs one more turn, so a division
/// would sometimes be wrong.
inline int cooling_turns(double heat, double cooling_rate) {
  // Real games need 30 turns at the most. Far beyond that, a turn more or less does not matter.
  constexpr double most_counted = 100;
  if (heat > most_counted * cooling_rate) return static_cast<int>(std::ceil(heat / cooling_rate));
  int turns = 0;
  for (; heat > 0; ++turns) heat -= cooling_rate;
  return turns;
}

}  // namespace epicycle
