// The random number generator of the bots and the arena.
#pragma once

#include <cstdint>
#include <random>

namespace epicycle {

/// Random gives the same numbers from a seed on every platform. The standard distributions differ
/// between C++ libraries, so with them a seed would not always replay the same battle.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  /// Returns a number from `low` up to `high`, all being equally likely.
  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
  }
  /// Returns a whole number from 0 to `count` - 1.
  int below(int count) { return static_cast<int>(uniform() * count); }
  bool chance(double probability) { return uniform() < probability; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace epicycle
