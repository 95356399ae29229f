#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bot/learning/metric.hpp"
#include "bot/simd/kernels.hpp"

namespace epicycle {

/// K nearest neighbours: remembers the features of the latest waves, and finds the nearest.
///
/// In so many dimensions a tree would rule out little, so the search is a plain scan. A wave is a
/// byte for each axis, and one vector instruction takes an axis of 32 waves.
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
    /// That, modulo the capacity.
    std::uint32_t slot;
    float weight;
  };

  Knn(const Metric& metric, std::size_t neighbours) : metric_(metric), neighbours_(neighbours) {}

  void add(const Features& features);
  std::size_t added() const { return added_; }

  /// The nearest waves, the newest first, which also wins a tie. Each counts in proportion to
  /// exp(-distance), less that of the first to be left out. So none comes or goes with a jump, and
  /// the fit sees what the choice of neighbours is worth.
  std::vector<Neighbour> nearest(const Features& features,
                                 const simd::Kernels& kernels = simd::kernels()) const;

 private:
  const Metric& metric_;
  std::size_t neighbours_;
  std::vector<simd::Column> points_;
  std::size_t added_ = 0;
};

}  // namespace epicycle
