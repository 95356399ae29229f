#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bot/learning/knn_weights.hpp"

namespace epicycle {

/// KnnWeights as tables of bytes, for a search that holds `capacity` waves. It is made once, and
/// serves against every enemy.
class Metric {
 public:
  Metric(const KnnWeights& weights, std::size_t capacity);

  const KnnWeights& weights() const { return weights_; }
  std::size_t capacity() const { return capacity_; }

  /// A feature too light to make a step has no axis.
  std::size_t axis_count() const { return axes_.size(); }
  std::uint8_t coordinate(std::size_t axis, const Features& features) const {
    return axes_[axis].coordinates[features.levels[axes_[axis].feature]];
  }

  /// The penalty for the age of each slot of a ring whose latest wave is in slot `newest`. A whole
  /// column can be read beyond the last.
  const std::uint8_t* age_penalties(std::size_t newest) const {
    return &age_penalties_[capacity_ - 1 - newest];
  }

  /// exp(-distance), for that many steps of a byte.
  float nearness(std::size_t steps) const { return nearness_[steps]; }

 private:
  struct Axis {
    std::size_t feature;
    std::array<std::uint8_t, Features::top_level + 1> coordinates;
  };

  KnnWeights weights_;
  std::size_t capacity_;
  std::vector<Axis> axes_;
  /// From the oldest to the newest, twice over.
  std::vector<std::uint8_t> age_penalties_;
  std::array<float, 257> nearness_{};
};

}  // namespace epicycle
