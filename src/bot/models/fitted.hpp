// The numbers that are fitted to recorded waves, and not set by hand. They go by name, so the file
// still builds when a model or a feature comes or goes.
#pragma once

#include <span>
#include <string_view>

namespace epicycle {

struct FittedAxis {
  std::string_view feature;
  double weight;
  double exponent;
};

/// KnnWeights says what the numbers mean.
struct FittedModel {
  std::string_view name;
  double recency;
  double memory;
  double blur;
  double sharpness;
  double scaling;
  /// Only those that have weight.
  FittedAxis axes[64];
};

std::span<const FittedModel> fitted_models();

}  // namespace epicycle
