#include "bot/learning/network.hpp"

#include <algorithm>
#include <stdexcept>

#include "bot/learning/learning_kernel.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {
namespace {

constexpr std::size_t unit_count = 32;
static_assert(2 * unit_count <= cell_count, "one layer gives the biases of all the units");

// Adds each row, times its weight, to `start`. Weights beyond the last row are ignored.
Cells weighted_sum(std::span<const float> weights, std::span<const Cells> rows, Cells start) {
  simd::run(AddWeightedRows{weights.first(rows.size()), rows, start});
  return start;
}

// This is the "rectified linear" activation, which cuts negative values to 0.
Cells rectified(Cells values) {
  for (float& value : values) value = std::max(value, 0.0F);
  return values;
}

Cells apply_layer(std::span<const Cells> layer, std::span<const float> inputs) {
  return weighted_sum(inputs, layer.first(layer.size() - 1), layer.back());
}

// Returns the output of each unit at each cell.
std::vector<Cells> apply_units(std::span<const std::vector<float>> units,
                               std::span<const float> biases, std::span<const Cells> inputs) {
  std::vector<Cells> outputs(units.size());
  for (std::size_t unit = 0; unit < units.size(); ++unit) {
    outputs[unit].fill(biases[unit]);
    outputs[unit] = rectified(weighted_sum(units[unit], inputs, outputs[unit]));
  }
  return outputs;
}

// Returns the softmax of the scores. It takes (1 + x / 1024) ^ 1024 for exp(x), since that needs
// only multiplications, which round alike on every processor.
Density density_of_scores(Cells scores) {
  const float best = std::ranges::max(scores);
  for (float& score : scores) score = 1 + std::max(score - best, -20.0F) / 1024;
  for (int squaring = 0; squaring < 10; ++squaring) {
    for (float& score : scores) score *= score;
  }
  // Each of a cell's two bins leans towards the cell on its side.
  Density density;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    density[2 * cell] = 3 * scores[cell] + scores[std::max<std::size_t>(cell, 1) - 1];
    density[2 * cell + 1] = 3 * scores[cell] + scores[std::min(cell + 1, cell_count - 1)];
  }
  density.normalise();
  return density;
}

}  // namespace

Network::Network(std::span<const float> weights, std::size_t context_size,
                 std::size_t channel_count)
    : first_summary_(context_size + 1),
      second_summary_(cell_count + 1),
      biases_(cell_count + 1),
      gates_(cell_count + 1),
      first_units_(unit_count, std::vector<float>(channel_count)),
      second_units_(unit_count, std::vector<float>(unit_count)) {
  const auto read = [&](auto& layer) {
    for (auto& row : layer) {
      if (weights.size() < row.size()) throw std::invalid_argument("a network lacks weights");
      std::ranges::copy(weights.first(row.size()), row.begin());
      weights = weights.subspan(row.size());
    }
  };
  for (ContextLayer* layer : {&first_summary_, &second_summary_, &biases_, &gates_}) read(*layer);
  read(first_units_);
  read(second_units_);
  if (!weights.empty() || channel_count + unit_count > cell_count)
    throw std::invalid_argument("a network has too many weights or channels");
}

Density Network::predict(const NetworkInputs& inputs) const {
  // Step 1. Sum up the context.
  const Cells summary = rectified(
      apply_layer(second_summary_, rectified(apply_layer(first_summary_, inputs.context))));

  // Step 2. Find patterns among the channels at each cell, such as two models that agree.
  const Cells biases = apply_layer(biases_, summary);
  const std::vector<Cells> first = apply_units(first_units_, biases, inputs.channels);
  const std::vector<Cells> second =
      apply_units(second_units_, std::span(biases).subspan(unit_count), first);

  // Step 3. Score each cell by its channels and its patterns, as far as the summary trusts each.
  const Cells gates = apply_layer(gates_, summary);
  const auto unit_gates = std::span(gates).subspan(inputs.channels.size());
  Cells scores = weighted_sum(gates, inputs.channels, {});
  scores = weighted_sum(unit_gates, first, scores);
  return density_of_scores(weighted_sum(unit_gates, second, scores));
}

}  // namespace epicycle
