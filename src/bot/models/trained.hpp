// The weights of the networks, which scripts/train writes to trained.cpp. A network's inputs go by
// name, so the bot still builds and plays when a model or a feature comes or goes.
#pragma once

#include <span>
#include <string_view>

namespace epicycle {

struct TrainedNetwork {
  /// The models and the features that the network was trained on, in the order of its inputs.
  std::span<const std::string_view> models;
  std::span<const std::string_view> features;
  std::span<const float> weights;
};

extern const TrainedNetwork trained_gun;
extern const TrainedNetwork trained_danger;

}  // namespace epicycle
