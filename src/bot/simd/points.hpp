// Geometry for a point in each lane. Only kernels.cpp includes this.
#pragma once

#include "bot/simd/batch.hpp"

namespace epicycle::simd {
namespace {

struct Points {
  Floats x, y;

  friend Points operator+(Points a, Points b) { return {a.x + b.x, a.y + b.y}; }
  friend Points operator*(Points a, Floats k) { return {a.x * k, a.y * k}; }
};

Floats dot(Points a, Points b) { return a.x * b.x + a.y * b.y; }
Floats cross(Points a, Points b) { return a.x * b.y - a.y * b.x; }
Points rotated(Points v, Points turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
Points choose(Mask mask, Points a, Points b) {
  return {select(mask, a.x, b.x), select(mask, a.y, b.y)};
}
Floats sign_of(Floats value) { return copysign(Floats(1), value); }
Floats at_least(float floor, Floats value) { return max(value, Floats(floor)); }

// As quick_angle.
Floats angle_of(Points v) {
  const Floats x = abs(v.x);
  const Floats y = abs(v.y);
  const Floats t = min(x, y) / at_least(1e-20F, max(x, y));
  const Floats s = t * t;
  Floats angle =
      t * (57.28810F + s * (-18.92477F + s * (10.32132F + s * (-4.877762F + s * 1.193763F))));
  angle = select(y > x, 90.0F - angle, angle);
  return copysign(select(v.x < 0.0F, 180.0F - angle, angle), v.y);
}

}  // namespace
}  // namespace epicycle::simd
