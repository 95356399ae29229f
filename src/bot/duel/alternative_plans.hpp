// Works out what the shadows of one more bullet of ours would save us. A shadow may make another
// plan the best, so it is scored against all the good ones.
#pragma once

#include <span>
#include <vector>

#include "bot/movement/plan.hpp"

namespace epicycle {

/// Bullets of which one may be fired, all from one place on one turn.
struct CandidateBullets {
  Vec2 muzzle{};
  int turn = 0;
  std::span<const Vec2> velocities{};
};

/// The plans that the surfer could follow, and the waves that they were made for.
struct AlternativePlans {
  /// Returns, for each bullet, the energy that it is expected to save us if we take the best plan
  /// behind it. Tests can ask for the baseline instruction set, which must give the same bits.
  std::vector<float> savings(const CandidateBullets& bullets, bool uses_baseline = false) const;

  /// Returns the plan that is cheapest once the shadows of `bullet` are taken off.
  const Plan& best_behind(const BulletPath& bullet) const;

  Field field;
  std::span<const WeightedWave> waves;
  /// The plans are in order of cost, the cheapest first.
  std::vector<const Plan*> plans;
};

}  // namespace epicycle
