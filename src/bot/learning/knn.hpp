// The search for the k nearest neighbours (KNN): the earlier waves that are most like this one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bot/learning/learning_kernel.hpp"
#include "bot/learning/metric.hpp"

namespace epicycle {

/// Remembers the features of the latest waves, and finds those that are nearest to a new one.
///
/// In so many dimensions a k-d tree would rule out little, so the search measures the distance to
/// every wave. A wave is a byte for each axis, and one vector instruction handles an axis of 32
/// waves.
class Knn {
 public:
  struct Size {
    /// Beyond this many waves the oldest is overwritten, which bounds memory and the cost of a
    /// turn.
    std::size_t capacity;
    /// How many neighbours a search returns.
    std::size_t neighbours;
  };

  struct Neighbour {
    /// How many waves had been added before this one.
    std::size_t serial;
    /// Where the wave is stored, which is its serial modulo the capacity.
    std::uint32_t slot;
    float weight;
  };

  Knn(const Metric& metric, std::size_t neighbours) : metric_(metric), neighbours_(neighbours) {}

  void add(const Features& features);
  /// Returns how many waves have ever been added, those that have been overwritten included.
  std::size_t added() const { return added_; }

  /// Returns the nearest waves, the newest first. The newer of two equally near waves is preferred.
  std::vector<Neighbour> nearest(const Features& features) const;

 private:
  std::vector<Column> distances_to(const Features& features) const;

  const Metric& metric_;
  std::size_t neighbours_;
  /// For each 32 waves, there is a column for each axis.
  std::vector<Column> points_;
  std::size_t added_ = 0;
};

}  // namespace epicycle
