// A model's weights as the optimiser sees them: a list of numbers, all of about the same scale.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "bot/learning/metric.hpp"

namespace epicycle::fit {

using Parameters = std::vector<double>;

/// The places in the list. What must stay above 0 is there as its logarithm.
namespace slot {
constexpr std::size_t weight(std::size_t feature) { return feature; }
constexpr std::size_t log_exponent(std::size_t feature) { return feature_count + feature; }
enum : std::size_t {
  recency = 2 * feature_count,
  log_memory,
  log_blur,
  log_sharpness,
  scaling,
  count
};
}  // namespace slot

inline Parameters parameters_of(const KnnWeights& weights) {
  Parameters parameters(slot::count);
  for (std::size_t i = 0; i < feature_count; ++i) {
    parameters[slot::weight(i)] = weights.axes[i].weight;
    parameters[slot::log_exponent(i)] = std::log(weights.axes[i].exponent);
  }
  parameters[slot::recency] = weights.recency;
  parameters[slot::log_memory] = std::log(weights.memory);
  parameters[slot::log_blur] = std::log(weights.blur);
  parameters[slot::log_sharpness] = std::log(weights.sharpness);
  parameters[slot::scaling] = weights.scaling;
  return parameters;
}

inline KnnWeights weights_of(const Parameters& parameters) {
  KnnWeights weights{.recency = parameters[slot::recency],
                     .memory = std::exp(parameters[slot::log_memory]),
                     .blur = std::exp(parameters[slot::log_blur]),
                     .sharpness = std::exp(parameters[slot::log_sharpness]),
                     .scaling = parameters[slot::scaling]};
  for (std::size_t i = 0; i < feature_count; ++i) {
    weights.axes[i] = {parameters[slot::weight(i)], std::exp(parameters[slot::log_exponent(i)])};
  }
  return weights;
}

inline Parameters lowest_parameters() {
  KnnWeights weights{.recency = 0, .memory = 0.5, .blur = 0.012, .sharpness = 0.5, .scaling = 0};
  weights.axes.fill({.weight = 0, .exponent = 0.15});
  return parameters_of(weights);
}

inline Parameters highest_parameters(FeatureSet features) {
  KnnWeights weights{.recency = 3, .memory = 5000, .blur = 0.3, .sharpness = 8, .scaling = 1.5};
  for (std::size_t i = 0; i < feature_count; ++i) {
    weights.axes[i] = {.weight = features.contains(i) ? 20.0 : 0, .exponent = 6};
  }
  return parameters_of(weights);
}

}  // namespace epicycle::fit
