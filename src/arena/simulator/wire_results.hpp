#pragma once

#include <cmath>

#include "arena/simulator/score.hpp"
#include "epicycle/notice.hpp"

namespace epicycle::arena {

/// A score as the server reports it: every part is rounded, but the bullet kill bonus is cut off.
inline notice::Results wire_results(const Score& score) {
  const auto rounded = [](double points) { return static_cast<int>(std::lround(points)); };
  return {score.rank,
          rounded(score.total()),
          rounded(score.survival),
          rounded(score.last_survivor_bonus),
          rounded(score.bullet_damage),
          static_cast<int>(score.bullet_kill_bonus),
          rounded(score.ram_damage),
          rounded(score.ram_kill_bonus),
          score.first_places,
          score.second_places,
          score.third_places};
}

}  // namespace epicycle::arena
