// Points and angles as Tank Royale has them. The origin is the bottom left corner. Angles are in
// degrees: 0 is east, and they grow anticlockwise.
#pragma once

#include <cmath>
#include <numbers>

namespace epicycle {

/// A Vec2 is a point on the field, or the step from one point to another.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
  friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Returns the cross product, which is positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

constexpr double to_radians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double to_degrees(double radians) { return radians * (180 / std::numbers::pi); }

/// Returns the direction `degrees` as an angle in [0, 360).
inline double absolute_angle(double degrees) {
  if (std::abs(degrees) >= 360) degrees = std::fmod(degrees, 360);
  if (degrees < 0) degrees += 360;
  return degrees == 360 ? 0 : degrees;  // A tiny negative angle plus 360 rounds to 360.
}

/// Returns the turn `degrees` taken the short way round, as an angle in (-180, 180].
inline double relative_angle(double degrees) {
  if (std::abs(degrees) >= 360) degrees = std::fmod(degrees, 360);
  if (degrees > 180) return degrees - 360;
  return degrees <= -180 ? degrees + 360 : degrees;
}

/// Returns the vector of length 1 that points in `direction`.
inline Vec2 unit_vector(double direction) {
  return {std::cos(to_radians(direction)), std::sin(to_radians(direction))};
}

/// Returns the direction in which `v` points, in [0, 360).
inline double direction_of(Vec2 v) { return absolute_angle(to_degrees(std::atan2(v.y, v.x))); }

/// Returns `v` rotated by the angle whose unit vector is `turn`. Loops use it to avoid a sine per
/// step.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

}  // namespace epicycle
