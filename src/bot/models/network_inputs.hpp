// Gathers what a network is told of a wave. The bot and the trainer's examples share it.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bot/learning/network.hpp"
#include "bot/learning/track_record.hpp"
#include "bot/waves/wave_model.hpp"

namespace epicycle {

/// Makes a network's inputs for the waves of one enemy. It lasts for a game.
class InputGatherer {
 public:
  /// The network reads the models and the features with these names. `above` has the rows of its
  /// role that stand above it in the table. A model that has been deleted since the training gives
  /// a flat forecast, and such a feature is at the middle of its range.
  InputGatherer(std::span<const std::string_view> models,
                std::span<const std::string_view> features,
                std::span<const std::string_view> above);

  /// Returns the inputs for a wave, given the forecasts of the rows above the network.
  NetworkInputs gather(const LoggedWave& wave, std::span<const Density> forecasts) const;
  /// Adds a real wave that has ended to the models' track records.
  void judge(const LoggedWave& wave, std::span<const Density> forecasts, const Outcome& outcome);

 private:
  std::vector<Cells> levels_of_models(std::span<const Density> forecasts) const;

  /// Where each of the network's models is among the forecasts, and each of its features among a
  /// wave's. An index past the end stands for one that has been deleted.
  std::vector<std::size_t> models_;
  std::vector<std::size_t> features_;
  /// One record covers most of a game, and the other about the last round.
  std::array<TrackRecord, 2> records_{TrackRecord(0.999), TrackRecord(0.985)};
};

}  // namespace epicycle
