#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "learning/density.hpp"
#include "learning/knn_weights.hpp"
#include "tracking/wave.hpp"

namespace epicycle {

/// A guess factor as a part of the wave's reach on that side, so that what was learned beside a
/// wall holds in the open; and back.
inline double to_scaled_factor(const Wave& wave, double factor) {
  return factor / (factor < 0 ? -wave.reach.low : wave.reach.high);
}
inline double from_scaled_factor(const Wave& wave, double scaled) {
  return scaled * (scaled < 0 ? -wave.reach.low : wave.reach.high);
}

/// Blurs and sharpens raw votes as the weights say, to a total of 1.
Density shape(const KnnWeights& weights, Density votes);

/// K nearest neighbours: remembers a guess factor for each of the latest waves, and recalls those
/// of the nearest ones.
///
/// A wave is stored as a byte for each axis, so that the distance over 16 axes is one vector
/// instruction. The search is a plain scan: the heaviest 16 axes rule out nearly every wave, and
/// the others are read only for the rest.
class Knn {
 public:
  struct Size {
    /// The oldest wave gives way beyond this, which bounds both memory and the cost of a turn.
    std::size_t capacity;
    std::size_t neighbours;
  };
  struct Neighbour {
    /// How many waves had been added before it.
    std::size_t serial;
    double weight;
  };

  /// Steps of a byte in one unit of distance.
  static constexpr double resolution = 20;
  static constexpr double heaviest_axis = 255 / resolution;

  Knn(const KnnWeights& weights, Size size);

  void add(const Wave& wave, double factor);
  std::size_t added() const { return added_; }

  /// The nearest waves, in no order. The nearest of all has weight 1.
  std::vector<Neighbour> nearest(const Wave& wave) const;

  /// The neighbours' guess factors, carried over to `wave`.
  Density votes(const Wave& wave, std::span<const Neighbour> neighbours) const;

  /// What the nearest waves foretell for `wave`. Its total is 1.
  Density recall(const Wave& wave) const { return shape(weights_, votes(wave, nearest(wave))); }

 private:
  using Bytes = std::array<std::uint8_t, 16>;
  struct Point {
    Bytes heavy;
    Bytes light;
  };
  struct Outcome {
    float scaled_factor;
    int shot_number;
  };

  Point embed(const Features& features) const;

  KnnWeights weights_;
  Size size_;
  /// The features, heaviest first.
  std::array<std::size_t, feature_count> order_{};
  std::vector<Bytes> heavy_;
  std::vector<Bytes> light_;
  std::vector<Outcome> outcomes_;
  std::size_t added_ = 0;
};

}  // namespace epicycle
