// Says which waves are alike, for the nearest-neighbour search.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bot/learning/features.hpp"

namespace epicycle {

/// The numbers that scripts/fit finds for one nearest-neighbour model. The distance between two
/// waves is the sum of the differences of their coordinates, plus a penalty for age.
struct KnnWeights {
  /// How one feature becomes a coordinate.
  struct Axis {
    double weight = 0;
    /// With an exponent below 1, differences between small values matter most.
    double exponent = 1;
  };

  std::array<Axis, feature_count> axes{};
  /// The distance that is added each time that a neighbour's age grows by a factor of e.
  double recency = 0;
  /// The age, in later waves, from which `recency` begins to count.
  double memory = 1;
  /// How far, in guess factors, each neighbour's vote is spread.
  double blur = 0.05;
  /// The power to which the blurred votes are raised. A gun does not sample its target's visits but
  /// fires at their peak, so a model that imitates a gun is sharp.
  double sharpness = 1;
  /// With a scaling of 1, a guess factor is carried from wave to wave as a fraction of the target's
  /// reach, so what was learned beside a wall holds in the open. With 0 it stays as it was, as in
  /// most enemies' guns.
  double scaling = 1;

  /// Returns weights that treat all of those features alike, and ignore the others.
  static KnnWeights plain(FeatureSet features) {
    KnnWeights weights{
        .recency = 0.3, .memory = 30, .blur = 0.05, .sharpness = 1.2, .scaling = 0.5};
    for (std::size_t i = 0; i < feature_count; ++i) {
      if (features.contains(i)) weights.axes[i] = {.weight = 0.8, .exponent = 0.8};
    }
    return weights;
  }

  /// Moves a feature's value away from 0, so that the slope of its power is finite.
  static double base(double value) { return (value + 0.03) / 1.03; }

  double coordinate(std::size_t index, double value) const {
    return axes[index].weight * std::pow(base(value), axes[index].exponent);
  }
  double age_penalty(double later_waves) const {
    return recency * std::log1p(later_waves / memory);
  }
};

/// `KnnWeights` as tables of bytes, for a search that holds `capacity` waves. A distance is then a
/// whole number of steps, up to 255. A metric is made once, and serves against every enemy.
class Metric {
 public:
  Metric(const KnnWeights& weights, std::size_t capacity);

  const KnnWeights& weights() const { return weights_; }
  std::size_t capacity() const { return capacity_; }
  /// Returns the number of axes. A feature whose weight is less than a step has none.
  std::size_t axis_count() const { return axes_.size(); }

  std::uint8_t coordinate(std::size_t axis, const Features& features) const {
    return axes_[axis].coordinates[features.bytes[axes_[axis].feature]];
  }

  /// Returns the penalty for the age of each slot, when the latest wave is in the slot `newest`. A
  /// whole column can be read beyond the last slot.
  const std::uint8_t* age_penalties(std::size_t newest) const {
    return &age_penalties_[capacity_ - 1 - newest];
  }

  /// Returns exp(-distance), for a distance of that many steps.
  float nearness(std::size_t steps) const { return nearness_[steps]; }

 private:
  struct Axis {
    std::size_t feature;
    std::array<std::uint8_t, Features::top_byte + 1> coordinates;
  };

  KnnWeights weights_;
  std::size_t capacity_;
  std::vector<Axis> axes_;
  /// The penalties run from the oldest wave to the newest, twice over, so any rotation is a part of
  /// them.
  std::vector<std::uint8_t> age_penalties_;
  std::array<float, 257> nearness_{};
};

}  // namespace epicycle
