#include "bot/learning/metric.hpp"

#include <algorithm>

#include "bot/learning/learning_kernel.hpp"

namespace epicycle {
namespace {

// Returns the distance that fills a byte. Two waves taken at random differ by about a third on each
// axis, so no neighbour that matters is as far away as half of all the weights.
double longest_distance(const KnnWeights& weights, std::size_t capacity) {
  double total = 0;
  double heaviest = 1e-6;
  for (const KnnWeights::Axis& axis : weights.axes) {
    total += axis.weight;
    heaviest = std::max(heaviest, axis.weight);
  }
  return std::max(total / 2, heaviest) + weights.age_penalty(static_cast<double>(capacity));
}

}  // namespace

Metric::Metric(const KnnWeights& weights, std::size_t capacity)
    : weights_(weights), capacity_(capacity), age_penalties_(2 * capacity + column_size) {
  const double step = longest_distance(weights, capacity) / 255;
  const auto in_steps = [step](double distance) {
    return static_cast<std::uint8_t>(std::lround(distance / step));
  };
  for (std::size_t steps = 0; steps < nearness_.size(); ++steps) {
    nearness_[steps] = static_cast<float>(std::exp(-step * static_cast<double>(steps)));
  }
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    if (in_steps(weights.axes[feature].weight) == 0) continue;
    Axis& axis = axes_.emplace_back(Axis{feature, {}});
    for (int byte = 0; byte <= Features::top_byte; ++byte) {
      axis.coordinates[byte] =
          in_steps(weights.coordinate(feature, 1.0 * byte / Features::top_byte));
    }
  }
  for (std::size_t age = 0; age < capacity; ++age) {
    age_penalties_[capacity - 1 - age] = age_penalties_[2 * capacity - 1 - age] =
        in_steps(weights.age_penalty(static_cast<double>(age)));
  }
}

}  // namespace epicycle
