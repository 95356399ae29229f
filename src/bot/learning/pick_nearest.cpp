#include "bot/learning/pick_nearest.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "bot/simd/simd.hpp"

namespace epicycle {
namespace {

constexpr std::uint8_t top_distance = 255;

// Counts how many waves there are at each distance.
struct Histogram : std::array<std::uint32_t, top_distance + 1> {
  struct Cut {
    std::uint8_t distance;
    // How many waves at exactly that distance are needed to make up the count.
    std::size_t ties;
  };

  // Returns the distance within which the nearest `count` waves lie.
  Cut cut_after(std::size_t count) const {
    std::uint8_t distance = 0;
    for (; distance < top_distance && (*this)[distance] < count; ++distance)
      count -= (*this)[distance];
    return {distance, count};
  }
};

// Returns a distance within which there are at least `count` waves, and seldom many more. Counting
// every wave would be slow, so the waves are dealt into groups, and only the nearest of each is
// counted.
std::uint8_t upper_bound_for(std::span<const Column> distances, std::size_t count) {
  std::array<Column, 12> groups{};
  for (Column& group : groups) group.fill(top_distance);
  for (std::size_t i = 0; i < distances.size(); ++i) {
    Column& group = groups[i % groups.size()];
    const Column column = distances[i];
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < column_size; ++lane)
      group[lane] = std::min(group[lane], column[lane]);
  }
  Histogram histogram{};
  for (const Column& group : std::span(groups).first(std::min(groups.size(), distances.size()))) {
    for (const std::uint8_t distance : group) ++histogram[distance];
  }
  return histogram.cut_after(count).distance;
}

}  // namespace

std::vector<SlotDistance> pick_nearest(std::span<Column> distances, std::size_t held,
                                       std::size_t newest, std::size_t count) {
  const auto distance_of = [&](std::size_t slot) {
    return distances[slot / column_size][slot % column_size];
  };
  std::fill(distances.back().begin() + (held - 1) % column_size + 1, distances.back().end(),
            top_distance);

  // A quick bound leaves a short list of candidates, which is then put in order of age.
  const std::unique_ptr<std::uint32_t[]> room(new std::uint32_t[distances.size() * column_size]);
  std::span slots(room.get(),
                  simd::run(FindWithin{distances, upper_bound_for(distances, count), room.get()}));
  while (slots.back() >= held) slots = slots.first(slots.size() - 1);
  std::ranges::rotate(slots, std::ranges::upper_bound(slots, newest));
  std::ranges::reverse(slots);

  // Counting the candidates gives the exact bound.
  Histogram histogram{};
  for (const std::uint32_t slot : slots) ++histogram[distance_of(slot)];
  auto [limit, ties] = histogram.cut_after(count);

  std::vector<SlotDistance> picked;
  picked.reserve(count);
  for (const std::uint32_t slot : slots) {
    const std::uint8_t distance = distance_of(slot);
    if (distance > limit || (distance == limit && ties == 0)) continue;
    if (distance == limit) --ties;
    picked.push_back({slot, distance});
  }
  return picked;
}

}  // namespace epicycle
