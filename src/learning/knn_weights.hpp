#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "tracking/features.hpp"

namespace epicycle {

/// One notion of which waves are alike. The distance between two is the sum of the differences of
/// their coordinates, plus a penalty for age, and a neighbour counts as exp(-distance).
struct KnnWeights {
  struct Axis {
    double weight = 0;
    /// Below 1, differences between small values matter most.
    double exponent = 1;
  };

  std::array<Axis, feature_count> axes{};
  /// The penalty for each e-fold of a neighbour's age in shots.
  double recency = 0;
  /// How far, in guess factors, each neighbour's vote is spread.
  double blur = 0.05;
  /// The power to which the blurred votes are raised. A gun does not sample its target's visits
  /// but fires at their peak, so a model that imitates one is sharp.
  double sharpness = 1;

  /// All of those features alike, and no others.
  static KnnWeights plain(FeatureSet features) {
    KnnWeights weights{.recency = 0.3, .blur = 0.05, .sharpness = 1.5};
    for (std::size_t i = 0; i < feature_count; ++i) {
      if (features.contains(i)) weights.axes[i] = {.weight = 1.2, .exponent = 0.8};
    }
    return weights;
  }

  /// Keeps the slope finite at 0.
  static constexpr double offset = 0.03;

  double coordinate(std::size_t index, double value) const {
    const Axis& axis = axes[index];
    return axis.weight * std::pow(static_cast<float>((value + offset) / (1 + offset)),
                                  static_cast<float>(axis.exponent));
  }
  static double log_age(int shots) { return std::log(1 + static_cast<float>(shots) / 4); }
};

}  // namespace epicycle
