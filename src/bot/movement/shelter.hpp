// What the shadows of one more bullet of ours would save us. They may make another plan the best,
// so all the good ones are held against them.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bot/movement/plan.hpp"
#include "bot/tracking/shadow.hpp"

namespace epicycle {

struct Shelter {
  /// For each of the bullets, the energy that it would be expected to save.
  std::vector<float> savings(const Flights& flights,
                             const simd::Kernels& kernels = simd::kernels()) const;
  /// The plan to go with one of them.
  const Plan& best_plan(const Flight& flight) const;

  Field field;
  std::span<const Hazard> hazards;
  /// The cheapest first.
  std::vector<const Plan*> plans;
};

}  // namespace epicycle
