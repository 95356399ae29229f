// The model behind the main gun, and behind the danger that the bot dodges. It gives the other
// models' forecasts to a neural network, which has learned from recorded battles what to make of
// them.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "bot/models/network_inputs.hpp"
#include "bot/models/trained.hpp"

namespace epicycle {

/// The network's weights never change in a battle. It adapts to an enemy through its inputs, which
/// tell it how well each model has done.
template <const TrainedNetwork& Trained>
class NetworkModel final : public WaveModel {
 public:
  explicit NetworkModel(std::span<const std::string_view> above)
      : gatherer_(Trained.models, Trained.features, above) {}

  Density predict(const LoggedWave& wave, const Situation& situation) const override {
    const NetworkInputs inputs = gatherer_.gather(wave, situation.forecasts);
    // The weights are laid out once, and serve against every enemy.
    static const Network network(Trained.weights, inputs.context.size(), inputs.channels.size());
    return network.predict(inputs);
  }

  void judge(const LoggedWave& wave, std::span<const Density> forecasts,
             const Outcome& outcome) override {
    gatherer_.judge(wave, forecasts, outcome);
  }

 private:
  InputGatherer gatherer_;
};

template <const TrainedNetwork& Trained>
std::unique_ptr<WaveModel> network_model(const ModelSpec& spec) {
  return std::make_unique<NetworkModel<Trained>>(spec.above);
}

}  // namespace epicycle
