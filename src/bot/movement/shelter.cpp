#include "bot/movement/shelter.hpp"

#include <algorithm>
#include <array>

#include "bot/movement/path_batch.hpp"

namespace epicycle {

std::vector<float> Shelter::savings(const Flights& flights, const simd::Kernels& kernels) const {
  const auto single = [](double value) { return static_cast<float>(value); };
  const std::size_t count = plans.size();
  // What each plan saves as it is, and then its two edges on each wave.
  std::vector<float> table((1 + 2 * hazards.size()) * count);
  for (std::size_t p = 0; p < count; ++p) table[p] = single(plans.front()->cost - plans[p]->cost);
  std::array<simd::ShadedRing, max_hazards> rings{};
  for (std::size_t i = 0; i < hazards.size(); ++i) {
    const Cumulative& danger = hazards[i].threat->danger();
    float* const lows = &table[(1 + 2 * i) * count];
    float* const highs = lows + count;
    for (std::size_t p = 0; p < count; ++p) {
      lows[p] = single(danger.below(plans[p]->spans[i].low));
      highs[p] = single(danger.below(plans[p]->spans[i].high));
    }
    rings[i] = {ring_of(hazards[i].threat->wave, flights.turn),
                danger.sums(),
                single(1 / bin_width),
                single(hazards[i].stake),
                lows,
                highs};
  }

  constexpr std::size_t lanes = simd::Lanes{}.size();
  const std::size_t bullets = flights.velocities.size();
  const std::size_t blocks = (bullets + lanes - 1) / lanes;
  std::vector<simd::Lanes> xs(blocks);
  std::vector<simd::Lanes> ys(blocks);
  std::vector<simd::Lanes> priced(blocks);
  for (std::size_t i = 0; i < blocks * lanes; ++i) {
    const Vec2 velocity = flights.velocities[std::min(i, bullets - 1)];
    xs[i / lanes][i % lanes] = single(velocity.x);
    ys[i / lanes][i % lanes] = single(velocity.y);
  }
  kernels.price_shadows({single(field.width), single(field.height), single(flights.muzzle.x),
                         single(flights.muzzle.y), xs, ys, std::span(rings).first(hazards.size()),
                         std::span(table).first(count), priced});
  std::vector<float> savings(bullets);
  for (std::size_t i = 0; i < bullets; ++i) savings[i] = priced[i / lanes][i % lanes];
  return savings;
}

const Plan& Shelter::best_plan(const Flight& flight) const {
  std::array<Span, max_hazards> shadows;
  for (std::size_t i = 0; i < hazards.size(); ++i) {
    shadows[i] = cast_shadow(field, hazards[i].threat->wave, flight, 0).span;
  }
  const Plan* best = nullptr;
  double least = 0;
  for (const Plan* plan : plans) {
    double cost = plan->cost;
    for (std::size_t i = 0; i < hazards.size(); ++i) {
      cost -= hazards[i].stake * hazards[i].threat->chance(plan->spans[i] & shadows[i]);
    }
    if (best != nullptr && cost >= least) continue;
    best = plan;
    least = cost;
  }
  return *best;
}

}  // namespace epicycle
