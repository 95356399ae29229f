// The numbers that are fitted to recorded battles, and not set by hand. scripts/fit writes them to
// fitted.cpp. They go by name, so that file still builds when a model or a feature comes or goes.
#pragma once

#include <span>
#include <string_view>

namespace epicycle {

struct FittedAxis {
  std::string_view feature;
  double weight;
  double exponent;
};

/// The weights of one nearest-neighbour model. `KnnWeights` says what the numbers mean.
struct FittedModel {
  std::string_view name;
  double recency;
  double memory;
  double blur;
  double sharpness;
  double scaling;
  /// Only the features that have some weight are listed.
  FittedAxis axes[64];
};

std::span<const FittedModel> fitted_models();

}  // namespace epicycle
