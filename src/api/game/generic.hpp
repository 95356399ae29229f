// The arithmetic for rules that are written once and used in two ways.
//
// A rule in this namespace is a template. With `double` and `Vec2` it works out one case exactly,
// and every intent comes from that. With the `Floats` and `Points` of bot/simd/lanes.hpp it works
// out several cases at once in single precision, which is how the searches compare hundreds of
// paths and shots.
//
// The lanes of a vector cannot branch apart, so a rule chooses with `select` in place of `if`.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <type_traits>

#include "epicycle/geometry.hpp"

namespace epicycle::generic {

using std::abs;
using std::copysign;
using std::floor;
using std::sqrt;

/// The type of one coordinate of a point: `double` or `Floats`.
template <class Point>
using NumberOf = decltype(Point::x);

/// The type of a comparison of two numbers: `bool`, or a truth value for each lane.
template <class Number>
using MaskOf = decltype(Number() < Number());

template <class Number>
inline constexpr bool is_scalar = std::is_same_v<Number, double>;

inline double min(double a, double b) { return std::min(a, b); }
inline double max(double a, double b) { return std::max(a, b); }
inline bool any(bool condition) { return condition; }

template <class Value>
Value select(bool condition, Value if_true, Value if_false) {
  return condition ? if_true : if_false;
}

template <class Number>
Number at_least(double least, Number value) {
  return max(value, Number(least));
}

/// Returns 1 or -1.
template <class Number>
Number sign_of(Number value) {
  return copysign(Number(1), value);
}

/// Divides by a number that is the same in every lane. Vectors multiply by its reciprocal, which is
/// several times faster.
template <class Number>
Number divide(Number value, double divisor) {
  if constexpr (is_scalar<Number>) {
    return value / divisor;
  } else {
    return value * Number(1 / divisor);
  }
}

/// Returns `point` in every lane.
template <class Point>
Point broadcast(Vec2 point) {
  return {NumberOf<Point>(point.x), NumberOf<Point>(point.y)};
}

/// Returns the value of `table` at a fractional `position`, which must be below its last index.
inline double look_up(std::span<const float> table, double position) {
  const auto index = static_cast<int>(position);
  return table[index] + (position - index) * (table[index + 1] - table[index]);
}

}  // namespace epicycle::generic
