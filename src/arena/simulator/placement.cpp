#include <algorithm>
#include <stdexcept>

#include "arena/simulator/simulator.hpp"

namespace epicycle::arena {
namespace {

int cells_along(double side) { return static_cast<int>(side) / 50; }

int cell_count(const Field& field) { return cells_along(field.width) * cells_along(field.height); }

/// A coordinate at which a bot lies wholly within the given cell.
double place_in_cell(int cell, double side, Random& random) {
  const int cell_size = static_cast<int>(side) / cells_along(side);
  return cell * cell_size + random.uniform(rules::bot_radius, cell_size - rules::bot_radius);
}

}  // namespace

std::size_t capacity(const Field& field) { return static_cast<std::size_t>(cell_count(field)); }

std::vector<Motion> random_starts(const Field& field, std::size_t count, Random& random) {
  if (count > capacity(field)) throw std::invalid_argument("the arena has too few starting places");
  const int columns = cells_along(field.width);
  std::vector<int> taken;
  std::vector<Motion> starts;
  while (starts.size() < count) {
    const int cell = random.below(cell_count(field));
    if (std::ranges::count(taken, cell) > 0) continue;
    taken.push_back(cell);
    starts.push_back({.position = {place_in_cell(cell % columns, field.width, random),
                                   place_in_cell(cell / columns, field.height, random)},
                      .direction = random.uniform(0, 360)});
  }
  return starts;
}

}  // namespace epicycle::arena
