#include "bot/learning/knn.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace epicycle {
namespace {

constexpr std::size_t column_size = sizeof(simd::Column);
constexpr std::uint8_t top_distance = 255;

// How many there are of each distance.
struct Tally : std::array<std::uint32_t, top_distance + 1> {
  struct Cut {
    std::uint8_t distance;
    /// How many of that very distance make up the count.
    std::size_t ties;
  };

  Cut cut_after(std::size_t count) const {
    std::uint8_t distance = 0;
    for (; distance < top_distance && (*this)[distance] < count; ++distance)
      count -= (*this)[distance];
    return {distance, count};
  }
};

// A distance within which there are at least `count` waves, and seldom many more. The waves are
// dealt into groups, and only the nearest of each is counted.
std::uint8_t bound_for(std::span<const simd::Column> distances, std::size_t count) {
  std::array<simd::Column, 12> groups{};
  for (simd::Column& group : groups) group.fill(top_distance);
  for (std::size_t i = 0; i < distances.size(); ++i) {
    simd::Column& group = groups[i % groups.size()];
    const simd::Column column = distances[i];
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < column_size; ++lane) {
      group[lane] = std::min(group[lane], column[lane]);
    }
  }
  Tally tally{};
  for (const simd::Column& group :
       std::span(groups).first(std::min(groups.size(), distances.size()))) {
    for (const std::uint8_t distance : group) ++tally[distance];
  }
  return tally.cut_after(count).distance;
}

}  // namespace

void Knn::add(const Features& features) {
  const std::size_t axes = metric_.axis_count();
  const std::size_t slot = added_++ % metric_.capacity();
  const std::size_t first = slot / column_size * axes;
  // All at once, so that no turn has to move them. Pages cost nothing until they are written.
  points_.reserve((metric_.capacity() / column_size + 1) * axes);
  if (first == points_.size()) points_.resize(first + axes);
  for (std::size_t axis = 0; axis < axes; ++axis) {
    points_[first + axis][slot % column_size] = metric_.coordinate(axis, features);
  }
}

std::vector<Knn::Neighbour> Knn::nearest(const Features& features,
                                         const simd::Kernels& kernels) const {
  if (added_ == 0) return {};
  const std::size_t held = std::min(added_, metric_.capacity());
  const std::size_t newest = (added_ - 1) % metric_.capacity();
  std::array<std::uint8_t, feature_count> query{};
  for (std::size_t axis = 0; axis < metric_.axis_count(); ++axis) {
    query[axis] = metric_.coordinate(axis, features);
  }

  std::vector<simd::Column> distances((held + column_size - 1) / column_size);
  kernels.measure({points_, std::span(query).first(metric_.axis_count()),
                   metric_.age_penalties(newest), distances});
  std::fill(distances.back().begin() + (held - 1) % column_size + 1, distances.back().end(),
            top_distance);
  const auto distance_of = [&](std::size_t slot) {
    return distances[slot / column_size][slot % column_size];
  };

  const std::unique_ptr<std::uint32_t[]> room(new std::uint32_t[distances.size() * column_size]);
  std::span slots(room.get(),
                  kernels.sift(distances, bound_for(distances, neighbours_), room.get()));
  while (slots.back() >= held) slots = slots.first(slots.size() - 1);
  std::ranges::rotate(slots, std::ranges::upper_bound(slots, newest));
  std::ranges::reverse(slots);
  Tally tally{};
  for (const std::uint32_t slot : slots) ++tally[distance_of(slot)];
  const std::uint8_t least = tally.cut_after(1).distance;
  auto [limit, ties] = tally.cut_after(neighbours_);
  const float floor = held > neighbours_ ? metric_.nearness(limit + 1 - least) : 0;

  std::vector<Neighbour> neighbours;
  neighbours.reserve(neighbours_);
  for (const std::uint32_t slot : slots) {
    const std::uint8_t distance = distance_of(slot);
    if (distance > limit || (distance == limit && ties == 0)) continue;
    if (distance == limit) --ties;
    const std::size_t age = newest - slot + (slot > newest ? held : 0);
    neighbours.push_back({added_ - 1 - age, slot, metric_.nearness(distance - least) - floor});
  }
  return neighbours;
}

}  // namespace epicycle
