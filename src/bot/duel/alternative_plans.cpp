#include "bot/duel/alternative_plans.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "bot/duel/shadow_kernel.hpp"

namespace epicycle {

std::vector<float> AlternativePlans::savings(const CandidateBullets& bullets,
                                             bool uses_baseline) const {
  const auto single = [](double value) { return static_cast<float>(value); };

  // One table holds what each plan saves as it is, and then the two edges of each plan on each
  // wave.
  const std::size_t count = plans.size();
  std::vector<float> table((1 + 2 * waves.size()) * count);
  for (std::size_t p = 0; p < count; ++p) table[p] = single(plans.front()->cost - plans[p]->cost);
  std::array<PriceShadows::PricedWave, max_planned_waves> priced{};
  for (std::size_t i = 0; i < waves.size(); ++i) {
    const auto& [enemy_wave, hit_cost] = waves[i];
    float* const lows = &table[(1 + 2 * i) * count];
    float* const highs = lows + count;
    for (std::size_t p = 0; p < count; ++p) {
      lows[p] = single(enemy_wave->danger().below(plans[p]->covered[i].low));
      highs[p] = single(enemy_wave->danger().below(plans[p]->covered[i].high));
    }
    priced[i] = {front_of(enemy_wave->wave, bullets.turn), enemy_wave->danger().sums(),
                 single(hit_cost), lows, highs};
  }

  // The last bullet is repeated to fill the last block.
  constexpr std::size_t lanes = simd::lane_count;
  const std::size_t size = bullets.velocities.size();
  std::vector<PriceShadows::BulletBlock> blocks((size + lanes - 1) / lanes);
  for (std::size_t i = 0; i < blocks.size() * lanes; ++i) {
    const Vec2 velocity = bullets.velocities[std::min(i, size - 1)];
    blocks[i / lanes].velocity_x[i % lanes] = single(velocity.x);
    blocks[i / lanes].velocity_y[i % lanes] = single(velocity.y);
  }

  const PriceShadows kernel{field, bullets.muzzle, std::span(priced).first(waves.size()),
                            std::span(table).first(count), blocks};
  uses_baseline ? kernel(simd::Baseline()) : simd::run(kernel);

  std::vector<float> savings(size);
  for (std::size_t i = 0; i < size; ++i) savings[i] = blocks[i / lanes].saving[i % lanes];
  return savings;
}

const Plan& AlternativePlans::best_behind(const BulletPath& bullet) const {
  std::array<FactorRange, max_planned_waves> shadows;
  for (std::size_t i = 0; i < waves.size(); ++i) {
    shadows[i] = cast_shadow(field, waves[i].enemy_wave->wave, bullet, 0).factors;
  }
  const Plan* best = nullptr;
  double least = 0;
  for (const Plan* plan : plans) {
    double cost = plan->cost;
    for (std::size_t i = 0; i < waves.size(); ++i) {
      cost -= waves[i].hit_cost * waves[i].enemy_wave->chance(plan->covered[i] & shadows[i]);
    }
    if (best != nullptr && cost >= least) continue;
    best = plan;
    least = cost;
  }
  return *best;
}

}  // namespace epicycle
