#pragma once

#include <array>
#include <cstdint>
#include <random>

namespace epicycle::arena {

/// A seed for the part `index` of whatever `seed` is for, unrelated to those of the other parts.
inline std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  std::seed_seq mixer{seed, seed >> 32, index};
  std::array<std::uint32_t, 2> halves{};
  mixer.generate(halves.begin(), halves.end());
  return (std::uint64_t{halves[0]} << 32) | halves[1];
}

}  // namespace epicycle::arena
