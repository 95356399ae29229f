#include "bot/duel/shadow_kernel.hpp"

#include <cstddef>

#include "bot/movement/path_kernel.hpp"
#include "bot/simd/lanes.hpp"
#include "bot/waves/wave.hpp"

namespace epicycle {
namespace {

using simd::Floats;
using simd::Points;

Floats best_saving(const PriceShadows& job, Points velocity) {
  // Step 1. Cast each bullet's shadow on each wave, and find its edges on the scale of chances.
  struct ShadowEdges {
    const PriceShadows::PricedWave* wave;
    Floats low, high;
  };
  ShadowEdges shadows[max_planned_waves];
  std::size_t count = 0;
  Floats whole_shadows(0);
  for (const PriceShadows::PricedWave& wave : job.waves) {
    const auto shadow = generic::cast_shadow(job.field, wave.front, job.muzzle, velocity);
    if (!any(shadow.exists)) continue;
    const auto chance_below = [&](Floats factor) {
      return simd::look_up(wave.sums, bin_position(select(shadow.exists, factor, Floats(0))));
    };
    const ShadowEdges& edges =
        shadows[count++] = {&wave, chance_below(shadow.low), chance_below(shadow.high)};
    whole_shadows += (edges.high - edges.low) * wave.hit_cost;
  }

  // Step 2. A plan saves what it covers of each shadow.
  Floats best(0);
  for (std::size_t plan = 0; plan < job.plans.size(); ++plan) {
    Floats saving(job.plans[plan]);
    // The plans are in order, so if this one could not win with all of every shadow, no later one
    // can.
    if (plan % 8 == 0 && !any(saving + whole_shadows > best)) break;
    for (const auto& [wave, low, high] : std::span(shadows, count)) {
      const Floats overlap =
          min(high, Floats(wave->highs[plan])) - max(low, Floats(wave->lows[plan]));
      saving += wave->hit_cost * generic::at_least(0, overlap);
    }
    best = max(best, saving);
  }
  return best;
}

}  // namespace

template <class InstructionSet>
[[gnu::flatten]] void PriceShadows::operator()(InstructionSet /*set*/) const {
  for (BulletBlock& block : bullets) {
    for (std::size_t lane = 0; lane < simd::lane_count; lane += Floats::size) {
      const Points velocity{Floats::load_aligned(&block.velocity_x[lane]),
                            Floats::load_aligned(&block.velocity_y[lane])};
      best_saving(*this, velocity).store_aligned(&block.saving[lane]);
    }
  }
}

template void PriceShadows::operator()(simd::CompiledSet) const;

}  // namespace epicycle
