// The inner loops of the nearest-neighbour search, of densities and of the networks. `simd::run`
// runs them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "bot/learning/levels.hpp"

namespace epicycle {

inline constexpr std::size_t column_size = 32;

/// One coordinate, or the distance, of each of 32 waves.
struct alignas(32) Column : std::array<std::uint8_t, column_size> {};

/// Measures the distance from one wave to many: the sum of the differences on each axis, plus a
/// penalty for age. A sum above 255 is cut to that.
struct MeasureDistances {
  /// For each 32 waves, there is a column for each axis.
  std::span<const Column> points;
  std::span<const std::uint8_t> query;
  /// There is a penalty for each wave.
  const std::uint8_t* age_penalties;
  /// The result goes here.
  std::span<Column> distances;

  template <class InstructionSet>
  void operator()(InstructionSet set) const;
};

/// Lists the slots whose distance is at most `bound`, and returns how many there are.
struct FindWithin {
  std::span<const Column> distances;
  std::uint8_t bound;
  /// The list goes here, and there must be room for every slot.
  std::uint32_t* slots;

  template <class InstructionSet>
  std::size_t operator()(InstructionSet set) const;
};

/// Raises positive values to a power, in place. Their number must be a multiple of 8.
struct RaiseToPower {
  std::span<float> values;
  float power;

  template <class InstructionSet>
  void operator()(InstructionSet set) const;
};

/// Multiplies each row by its weight, and adds them all to `sum` in order.
struct AddWeightedRows {
  std::span<const float> weights;
  std::span<const Cells> rows;
  Cells& sum;

  template <class InstructionSet>
  void operator()(InstructionSet set) const;
};

}  // namespace epicycle
