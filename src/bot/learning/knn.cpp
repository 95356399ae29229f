#include "bot/learning/knn.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "bot/learning/pick_nearest.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {

void Knn::add(const Features& features) {
  const std::size_t axes = metric_.axis_count();
  const std::size_t slot = added_++ % metric_.capacity();
  const std::size_t first = slot / column_size * axes;
  // All memory is reserved at once, so that no turn has to move it. Unwritten pages cost nothing.
  points_.reserve((metric_.capacity() / column_size + 1) * axes);
  if (first == points_.size()) points_.resize(first + axes);
  for (std::size_t axis = 0; axis < axes; ++axis) {
    points_[first + axis][slot % column_size] = metric_.coordinate(axis, features);
  }
}

std::vector<Knn::Neighbour> Knn::nearest(const Features& features) const {
  if (added_ == 0) return {};
  const std::size_t held = std::min(added_, metric_.capacity());
  const std::size_t newest = (added_ - 1) % metric_.capacity();

  // Step 1. Measure the distance to every wave.
  std::vector<Column> distances = distances_to(features);

  // Step 2. Pick the nearest.
  const std::vector<SlotDistance> picked = pick_nearest(distances, held, newest, neighbours_);
  const auto [nearest, farthest] = std::ranges::minmax(picked, {}, &SlotDistance::distance);

  // Step 3. Weigh each by exp(-distance), less the weight of a wave that is just too far to be
  // picked. So no neighbour comes or goes with a jump, and the fit sees what the choice of
  // neighbours is worth.
  const auto nearness = [&, least = nearest.distance](int steps) {
    return metric_.nearness(steps - least);
  };
  const float left_out = held > neighbours_ ? nearness(farthest.distance + 1) : 0;
  std::vector<Neighbour> neighbours;
  neighbours.reserve(picked.size());
  for (const auto& [slot, steps] : picked) {
    const std::size_t age = newest - slot + (slot > newest ? held : 0);
    neighbours.push_back({added_ - 1 - age, slot, nearness(steps) - left_out});
  }
  return neighbours;
}

std::vector<Column> Knn::distances_to(const Features& features) const {
  std::array<std::uint8_t, feature_count> query{};
  for (std::size_t axis = 0; axis < metric_.axis_count(); ++axis) {
    query[axis] = metric_.coordinate(axis, features);
  }
  const std::size_t held = std::min(added_, metric_.capacity());
  std::vector<Column> distances((held + column_size - 1) / column_size);
  simd::run(MeasureDistances{points_, std::span(query).first(metric_.axis_count()),
                             metric_.age_penalties((added_ - 1) % metric_.capacity()), distances});
  return distances;
}

}  // namespace epicycle
