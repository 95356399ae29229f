// Numbers and points with a value in each lane of a vector, for the instruction set that the
// including file is being compiled for. Only kernels include this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <xsimd/xsimd.hpp>

#include "bot/simd/simd.hpp"

namespace epicycle::simd {

#if XSIMD_WITH_AVX2
using CompiledSet = xsimd::avx2;
#else
using CompiledSet = Baseline;
#endif

using Bytes = xsimd::batch<std::uint8_t, CompiledSet>;
using Floats = xsimd::batch<float, CompiledSet>;
using Mask = Floats::batch_bool_type;

/// What `Vec2` is to `double`. It is a template so that each instruction set has its own type.
template <class Number>
struct PointsOf {
  Number x, y;

  friend PointsOf operator+(PointsOf a, PointsOf b) { return {a.x + b.x, a.y + b.y}; }
  friend PointsOf operator-(PointsOf a, PointsOf b) { return {a.x - b.x, a.y - b.y}; }
  friend PointsOf operator*(PointsOf a, Number k) { return {a.x * k, a.y * k}; }
  friend Number dot(PointsOf a, PointsOf b) { return a.x * b.x + a.y * b.y; }
  friend Number cross(PointsOf a, PointsOf b) { return a.x * b.y - a.y * b.x; }
  friend PointsOf rotated(PointsOf v, PointsOf turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
  }
  friend PointsOf select(xsimd::batch_bool<float, CompiledSet> mask, PointsOf a, PointsOf b) {
    return {xsimd::select(mask, a.x, b.x), xsimd::select(mask, a.y, b.y)};
  }

  /// Returns the direction of `v` in degrees, by the polynomial of the scalar `quick_angle`.
  friend Number quick_angle(PointsOf v) {
    const Number across = abs(v.x);
    const Number up = abs(v.y);
    const Number t = min(across, up) / max(max(across, up), Number(1e-20F));
    const Number s = t * t;
    Number angle =
        t * (57.28810F + s * (-18.92477F + s * (10.32132F + s * (-4.877762F + s * 1.193763F))));
    angle = xsimd::select(up > across, 90.0F - angle, angle);
    return copysign(xsimd::select(v.x < 0.0F, 180.0F - angle, angle), v.y);
  }
};

using Points = PointsOf<Floats>;

/// Returns the value of `table` at a fractional position in each lane.
template <class Number>
Number look_up(std::span<const float> table, Number position) {
  Lanes positions;
  Lanes below;
  Lanes above;
  position.store_aligned(positions.data());
  for (std::size_t lane = 0; lane < Number::size; ++lane) {
    const auto index = static_cast<int>(positions[lane]);
    below[lane] = table[index];
    above[lane] = table[index + 1];
  }
  const Number low = Number::load_aligned(below.data());
  return low + (position - floor(position)) * (Number::load_aligned(above.data()) - low);
}

}  // namespace epicycle::simd
