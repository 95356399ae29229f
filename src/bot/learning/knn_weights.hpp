#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "bot/tracking/features.hpp"

namespace epicycle {

/// One notion of which waves are alike. The distance between two is the sum of the differences of
/// their coordinates, plus a penalty for age.
struct KnnWeights {
  struct Axis {
    double weight = 0;
    /// Below 1, differences between small values matter most.
    double exponent = 1;
  };

  std::array<Axis, feature_count> axes{};
  /// The penalty for each e-fold of a neighbour's age, and the number of later waves from which
  /// that begins to count.
  double recency = 0;
  double memory = 1;
  /// How far, in guess factors, each neighbour's vote is spread.
  double blur = 0.05;
  /// The power to which the blurred votes are raised. A gun does not sample its target's visits
  /// but fires at their peak, so a model that imitates one is sharp.
  double sharpness = 1;
  /// At 1, a guess factor is carried from wave to wave as a part of the target's reach, so that
  /// what was learned beside a wall holds in the open. At 0 it stays as it was, as in most enemies'
  /// guns.
  double scaling = 1;

  /// All of those features alike, and no others.
  static KnnWeights plain(FeatureSet features) {
    KnnWeights weights{
        .recency = 0.3, .memory = 30, .blur = 0.05, .sharpness = 1.2, .scaling = 0.5};
    for (std::size_t i = 0; i < feature_count; ++i) {
      if (features.contains(i)) weights.axes[i] = {.weight = 0.8, .exponent = 0.8};
    }
    return weights;
  }

  /// A feature's value, kept from 0 so that the slope of its power is finite.
  static double base(double value) { return (value + 0.03) / 1.03; }

  double coordinate(std::size_t index, double value) const {
    return axes[index].weight * std::pow(base(value), axes[index].exponent);
  }
  double age_penalty(double later_waves) const {
    return recency * std::log1p(later_waves / memory);
  }
};

}  // namespace epicycle
