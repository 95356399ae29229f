// The kernels of the neighbour search. Only kernels.cpp includes this.
#pragma once

#include "bot/simd/batch.hpp"
#include "bot/simd/kernels.hpp"

namespace epicycle::simd {
namespace {

[[gnu::flatten]] void measure(const DistanceScan& scan) {
  constexpr std::size_t most_axes = 64;
  const std::size_t axes = scan.query.size();
  Bytes query[most_axes];
  for (std::size_t axis = 0; axis < axes; ++axis) query[axis] = Bytes(scan.query[axis]);

  const std::uint8_t* handicap = scan.handicaps;
  const Column* point = scan.points.data();
  for (Column& distance : scan.distances) {
    for (std::size_t lane = 0; lane < sizeof(Column); lane += Bytes::size) {
      Bytes sum = Bytes::load_unaligned(handicap);
      handicap += Bytes::size;
#pragma GCC unroll 4
      for (std::size_t axis = 0; axis < axes; ++axis) {
        const Bytes at = Bytes::load_aligned(&point[axis][lane]);
        sum = xsimd::sadd(sum, xsimd::max(at, query[axis]) - xsimd::min(at, query[axis]));
      }
      sum.store_aligned(&distance[lane]);
    }
    point += axes;
  }
}

[[gnu::flatten]] std::size_t sift(std::span<const Column> distances, std::uint8_t bound,
                                  std::uint32_t* places) {
  std::size_t count = 0;
  std::uint32_t first = 0;
  for (const Column& column : distances) {
    for (std::uint32_t lane = 0; lane < sizeof(Column); lane += Bytes::size) {
      const Bytes batch = Bytes::load_aligned(&column[lane]);
      if (!xsimd::any(xsimd::min(batch, Bytes(bound)) == batch)) continue;
      // Every place is written and few are kept, which beats a branch that cannot be foreseen.
      for (std::uint32_t i = lane; i < lane + Bytes::size; ++i) {
        places[count] = first + i;
        count += column[i] <= bound ? 1 : 0;
      }
    }
    first += sizeof(Column);
  }
  return count;
}

}  // namespace
}  // namespace epicycle::simd
