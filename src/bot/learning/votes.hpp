// From what happened on similar waves to a forecast for this one.
#pragma once

#include <cmath>

#include "bot/learning/density.hpp"
#include "bot/learning/knn_weights.hpp"
#include "bot/simd/kernels.hpp"

namespace epicycle {

/// The lengths in which a wave's guess factors are remembered, behind and ahead.
struct Yardstick {
  Yardstick(const KnnWeights& weights, Span reach)
      : behind(std::pow(static_cast<float>(-reach.low), static_cast<float>(weights.scaling))),
        ahead(std::pow(static_cast<float>(reach.high), static_cast<float>(weights.scaling))) {}

  float to_scaled(double factor) const {
    return static_cast<float>(factor) / (factor < 0 ? behind : ahead);
  }
  double from_scaled(float scaled) const { return scaled * (scaled < 0 ? behind : ahead); }

  float behind;
  float ahead;
};

/// Keeps a power of the votes clear of subnormal numbers.
inline constexpr float least_vote = 1e-5F;

/// Raises votes whose total is 1 to the weights' sharpness, with the same total.
inline Density sharpened(const KnnWeights& weights, Density votes) {
  for (float& mass : votes) mass += least_vote;
  simd::kernels().raise(votes, static_cast<float>(weights.sharpness));
  votes.normalise();
  return votes;
}

}  // namespace epicycle
