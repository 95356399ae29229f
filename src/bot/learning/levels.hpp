// The form in which a network reads a model's forecast.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>

#include "bot/learning/density.hpp"

namespace epicycle {

/// A network works on cells of two bins each, which halves its cost. A bot at the usual distance
/// is still four cells wide.
inline constexpr std::size_t cell_count = bin_count / 2;

/// A number for each cell of guess factors.
using Cells = std::array<float, cell_count>;

/// Returns the guess factor in the middle of a cell.
constexpr double factor_of_cell(std::size_t cell) {
  return factor_of_bin(2 * cell) + bin_width / 2;
}

/// Returns the fraction of a cell that lies within `range`.
inline double overlap(std::size_t cell, FactorRange range) {
  const FactorRange common =
      range & FactorRange{factor_of_cell(cell) - bin_width, factor_of_cell(cell) + bin_width};
  return common.empty() ? 0 : (common.high - common.low) / (2 * bin_width);
}

/// Returns how strongly a forecast favours each cell. The level is 0 where it has its mean mass,
/// and -1 where it has none. A fourth root tames the peaks much as a logarithm would, and rounds
/// alike on every processor. An empty forecast has a level of 0 everywhere.
inline Cells levels_of(const Density& forecast) {
  Cells levels{};
  const float total = std::accumulate(forecast.begin(), forecast.end(), 0.0F);
  if (total <= 0) return levels;
  const float scale = cell_count / total;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    const float mass = std::max(forecast[2 * cell] + forecast[2 * cell + 1], 0.0F);
    levels[cell] = std::sqrt(std::sqrt(mass * scale)) - 1;
  }
  return levels;
}

}  // namespace epicycle
