#include "bot/learning/learning_kernel.hpp"

#include "bot/simd/lanes.hpp"

namespace epicycle {

using simd::Bytes;
using simd::Floats;

template <class InstructionSet>
[[gnu::flatten]] void MeasureDistances::operator()(InstructionSet /*set*/) const {
  constexpr std::size_t most_axes = 64;
  const std::size_t axes = query.size();
  Bytes asked[most_axes];
  for (std::size_t axis = 0; axis < axes; ++axis) asked[axis] = Bytes(query[axis]);

  const std::uint8_t* penalty = age_penalties;
  const Column* point = points.data();
  for (Column& distance : distances) {
    for (std::size_t lane = 0; lane < column_size; lane += Bytes::size) {
      Bytes sum = Bytes::load_unaligned(penalty);
      penalty += Bytes::size;
#pragma GCC unroll 4
      for (std::size_t axis = 0; axis < axes; ++axis) {
        const Bytes at = Bytes::load_aligned(&point[axis][lane]);
        sum = xsimd::sadd(sum, xsimd::max(at, asked[axis]) - xsimd::min(at, asked[axis]));
      }
      sum.store_aligned(&distance[lane]);
    }
    point += axes;
  }
}

template <class InstructionSet>
[[gnu::flatten]] std::size_t FindWithin::operator()(InstructionSet /*set*/) const {
  const auto [columns, most, found] = *this;
  std::size_t count = 0;
  std::uint32_t first = 0;
  for (const Column& column : columns) {
    for (std::uint32_t lane = 0; lane < column_size; lane += Bytes::size) {
      const Bytes batch = Bytes::load_aligned(&column[lane]);
      if (!xsimd::any(xsimd::min(batch, Bytes(most)) == batch)) continue;
      // Every slot is written and few are kept, which beats a branch that cannot be predicted.
      for (std::uint32_t i = lane; i < lane + Bytes::size; ++i) {
        found[count] = first + i;
        count += column[i] <= most ? 1 : 0;
      }
    }
    first += column_size;
  }
  return count;
}

template <class InstructionSet>
[[gnu::flatten]] void RaiseToPower::operator()(InstructionSet /*set*/) const {
  for (std::size_t i = 0; i < values.size(); i += Floats::size) {
    xsimd::exp(xsimd::log(Floats::load_unaligned(&values[i])) * power).store_unaligned(&values[i]);
  }
}

template <class InstructionSet>
[[gnu::flatten]] void AddWeightedRows::operator()(InstructionSet /*set*/) const {
  // Ten vectors of sums fit in the registers, and are enough to hide the latency of an addition.
  constexpr std::size_t vectors = 10;
  constexpr std::size_t step = Floats::size;
  static_assert(cell_count % (vectors * step) == 0);
  for (std::size_t first = 0; first < cell_count; first += vectors * step) {
    Floats sums[vectors];
    for (std::size_t v = 0; v < vectors; ++v)
      sums[v] = Floats::load_unaligned(&sum[first + v * step]);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t v = 0; v < vectors; ++v)
        sums[v] += Floats::load_unaligned(&rows[row][first + v * step]) * weights[row];
    }
    for (std::size_t v = 0; v < vectors; ++v) sums[v].store_unaligned(&sum[first + v * step]);
  }
}

template void AddWeightedRows::operator()(simd::CompiledSet) const;
template void MeasureDistances::operator()(simd::CompiledSet) const;
template std::size_t FindWithin::operator()(simd::CompiledSet) const;
template void RaiseToPower::operator()(simd::CompiledSet) const;

}  // namespace epicycle
