// The kernel that prices shots as shelter: cast_shadow, for a bullet in each lane. A test holds it
// to that. Only kernels.cpp includes this.
#pragma once

#include "bot/simd/kernels.hpp"
#include "bot/simd/points.hpp"

namespace epicycle::simd {
namespace {

struct Edges {
  Floats low, high;
};

// In guess factors, and both 0 where there is none.
Edges shadow_on(const Ring& ring, const ShadowPricing& shots, Points velocity) {
  const Points from{Floats(shots.muzzle_x - ring.x), Floats(shots.muzzle_y - ring.y)};
  const Floats speed2 = dot(velocity, velocity);
  const Floats along = dot(from, velocity);
  // The two can cross only on the turn in which the bullet's distance from the source is the
  // radius.
  const Floats a = speed2 - ring.speed * ring.speed;
  const Floats b = ring.radius * ring.speed - along;
  const Floats c = dot(from, from) - ring.radius * ring.radius;
  const Floats root = b * b - a * c;
  const Floats turn = floor(min(c / at_least(1e-3F, b + sqrt(at_least(0, root))), Floats(1e4F)));

  const Floats per_speed2 = 1.0F / speed2;
  const Floats miss2 = cross(from, velocity) * cross(from, velocity) * per_speed2;
  const auto crossing = [&](Floats radius) {
    return -along * per_speed2 - sqrt(at_least(0, radius * radius - miss2) * per_speed2);
  };
  const Floats inner = ring.radius + turn * ring.speed;
  const Floats enters = max(turn, crossing(inner + ring.speed));
  const Floats leaves = min(turn + 1.0F, crossing(inner));
  const Floats x = shots.muzzle_x + velocity.x * turn;
  const Floats y = shots.muzzle_y + velocity.y * turn;
  const Mask crosses = (root > 0.0F) & (turn >= 1.0F) & (inner > 0.0F) & (enters < leaves) &
                       (x > 0.0F) & (y > 0.0F) & (x < shots.width) & (y < shots.height);
  const Points axis{ring.axis_x, ring.axis_y};
  const auto factor_at = [&](Floats time) {
    const Points line = from + velocity * time;
    return select(crosses, angle_of({dot(axis, line), cross(axis, line)}) * ring.factors_a_degree,
                  Floats(0));
  };
  const Floats first = factor_at(enters);
  const Floats last = factor_at(leaves);
  return {min(first, last), max(first, last)};
}

// As Cumulative::below.
Floats chance_below(const ShadedRing& ring, Floats factor) {
  const auto bins = static_cast<float>(ring.sums.size() - 1);
  const Floats position =
      min(at_least(0, factor * ring.bins_a_factor + bins / 2), Floats(bins - 1e-3F));
  Lanes places;
  Lanes below;
  Lanes above;
  position.store_aligned(places.data());
  for (std::size_t lane = 0; lane < Floats::size; ++lane) {
    const auto bin = static_cast<int>(places[lane]);
    below[lane] = ring.sums[bin];
    above[lane] = ring.sums[bin + 1];
  }
  const Floats low = Floats::load_aligned(below.data());
  return low + (position - floor(position)) * (Floats::load_aligned(above.data()) - low);
}

Floats savings_of(const ShadowPricing& pricing, Points velocity) {
  struct Shade {
    const ShadedRing* ring;
    Edges chances;
  };
  Shade shades[max_rings];
  std::size_t count = 0;
  for (const ShadedRing& ring : pricing.rings) {
    const auto [low, high] = shadow_on(ring.ring, pricing, velocity);
    if (any(high > low))
      shades[count++] = {&ring, {chance_below(ring, low), chance_below(ring, high)}};
  }
  Floats most(0);
  for (const auto& [ring, chances] : std::span(shades, count)) {
    most += (chances.high - chances.low) * ring->stake;
  }
  Floats best(0);
  for (std::size_t plan = 0; plan < pricing.plans.size(); ++plan) {
    Floats saving(pricing.plans[plan]);
    // The plans are in order, so if this one could not win with all of every shadow, none can.
    if (plan % 8 == 0 && !any(saving + most > best)) break;
    for (const auto& [ring, chances] : std::span(shades, count)) {
      saving += ring->stake * at_least(0, min(chances.high, Floats(ring->highs[plan])) -
                                              max(chances.low, Floats(ring->lows[plan])));
    }
    best = max(best, saving);
  }
  return best;
}

[[gnu::flatten]] void price_shadows(const ShadowPricing& pricing) {
  for (std::size_t i = 0; i < pricing.savings.size(); ++i) {
    for (std::size_t lane = 0; lane < Lanes{}.size(); lane += Floats::size) {
      const Points velocity{Floats::load_aligned(&pricing.velocities_x[i][lane]),
                            Floats::load_aligned(&pricing.velocities_y[i][lane])};
      savings_of(pricing, velocity).store_aligned(&pricing.savings[i][lane]);
    }
  }
}

}  // namespace
}  // namespace epicycle::simd
