// Turns what happened on similar waves into a forecast for this one. The bot and the fit share it.
#pragma once

#include <cmath>

#include "bot/learning/density.hpp"
#include "bot/learning/metric.hpp"

namespace epicycle {

/// Converts a wave's guess factors to and from the scale on which a model remembers them. That
/// scale depends on how far the target could get, as `KnnWeights::scaling` says.
struct ReachScale {
  ReachScale(const KnnWeights& weights, FactorRange reach)
      : behind(std::pow(static_cast<float>(-reach.low), static_cast<float>(weights.scaling))),
        ahead(std::pow(static_cast<float>(reach.high), static_cast<float>(weights.scaling))) {}

  float to_scaled(double factor) const {
    return static_cast<float>(factor) / (factor < 0 ? behind : ahead);
  }
  double from_scaled(float scaled) const { return scaled * (scaled < 0 ? behind : ahead); }

  float behind;
  float ahead;
};

/// Every bin gets this much more of the vote, so that a power of it is no subnormal number.
inline constexpr float least_vote = 1e-5F;

/// Raises votes whose total is 1 to the power `weights.sharpness`, and scales them back to that
/// total.
inline Density sharpened(const KnnWeights& weights, Density votes) {
  for (float& mass : votes) mass += least_vote;
  votes.raise(weights.sharpness);
  votes.normalise();
  return votes;
}

}  // namespace epicycle
