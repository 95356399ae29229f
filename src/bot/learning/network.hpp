// A small neural network that turns several forecasts into a better one. tools/train/network.py is
// the same network in the form in which it is trained.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bot/learning/levels.hpp"

namespace epicycle {

/// All that a network is told of one wave.
struct NetworkInputs {
  /// These numbers describe the wave as a whole, and the enemy.
  std::vector<float> context{};
  /// Each channel has a number for each cell of guess factors, such as one model's levels.
  std::vector<Cells> channels{};
};

/// The network has two parts. The first sums up the context: what is happening, and what kind of
/// enemy this is. The second scores each cell by the channels at that cell, with the same weights
/// for every cell. The summary steers it, and so decides which channels to trust.
class Network {
 public:
  /// Takes the weights for that many inputs, in the order of the members below. Throws
  /// std::invalid_argument if there are too few or too many.
  Network(std::span<const float> weights, std::size_t context_size, std::size_t channel_count);

  /// Returns a density whose total is 1.
  Density predict(const NetworkInputs& inputs) const;

 private:
  /// A layer on the context has a row of weights for each input, and a last row of biases. Its
  /// outputs have nothing to do with guess factors. There are as many as there are cells only so
  /// that one kernel serves for the whole network.
  using ContextLayer = std::vector<Cells>;
  /// A layer on the cells has a list of weights for each of its units, with one for each input.
  using CellLayer = std::vector<std::vector<float>>;

  ContextLayer first_summary_;
  ContextLayer second_summary_;
  /// The first outputs of this layer are the biases of `first_units_`, the next are those of
  /// `second_units_`, and the rest go unused.
  ContextLayer biases_;
  /// The outputs of this layer are the weights with which the channels, and then the units, add up
  /// to a cell's score. A unit of the second layer shares its weight with one of the first.
  ContextLayer gates_;
  CellLayer first_units_;
  CellLayer second_units_;
};

}  // namespace epicycle
