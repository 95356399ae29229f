// Picks the smallest of many distances, for the nearest-neighbour search. The distances are bytes,
// so counting them takes the place of sorting.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bot/learning/learning_kernel.hpp"

namespace epicycle {

/// A stored wave, and its distance from the one that is asked about.
struct SlotDistance {
  std::uint32_t slot;
  std::uint8_t distance;
};

/// Returns the `count` nearest of the first `held` waves. The waves are stored in a ring whose
/// latest is in the slot `newest`. The result has the newest first, and the newer wave wins a tie.
/// The unused end of the last column is overwritten.
std::vector<SlotDistance> pick_nearest(std::span<Column> distances, std::size_t held,
                                       std::size_t newest, std::size_t count);

}  // namespace epicycle
