// The inner loop that prices bullets by their shadows. `simd::run` runs it, and `AlternativePlans`
// prepares its arguments.
#pragma once

#include <span>

#include "api/waves/wave_front.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {

/// Works out, for bullets that might leave `muzzle` on turn 0, the most that any plan saves behind
/// each.
///
/// A place on a wave is given here as the chance that the enemy's bullet is below that guess
/// factor. The length of a range on that scale is then the chance that the bullet is within it.
struct PriceShadows {
  struct PricedWave {
    WaveFront front;
    /// The chance that the enemy's bullet is below each edge of the bins.
    std::span<const float> sums;
    float hit_cost;
    /// The two edges of what each plan covers on this wave.
    const float* lows;
    const float* highs;
  };

  /// Eight bullets, one in each lane.
  struct BulletBlock {
    simd::Lanes velocity_x, velocity_y;
    /// The result goes here. It is 0 for a bullet whose shadows are of no use.
    simd::Lanes saving;
  };

  Field field;
  Vec2 muzzle;
  std::span<const PricedWave> waves;
  /// What each plan saves over the cheapest with no new shadow. That is 0 for the first, and then
  /// falls.
  std::span<const float> plans;
  std::span<BulletBlock> bullets;

  template <class InstructionSet>
  void operator()(InstructionSet set) const;
};

}  // namespace epicycle
