// The path of a bullet whose direction is known.
#pragma once

#include "epicycle/waves.hpp"

namespace epicycle {

/// The straight line that a bullet flies along.
struct BulletPath {
  /// Returns the path of a bullet as the tick of `now` shows it.
  static BulletPath of(const Bullet& bullet, int now) {
    const Vec2 step = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
    return {bullet.position - step, now - 1, step};
  }

  Vec2 position(int now) const { return muzzle + velocity * (now - turn); }

  /// The bullet is at `muzzle` on `turn`, and first flies on the turn after.
  Vec2 muzzle{};
  int turn = 0;
  Vec2 velocity{};
};

/// A teammate's bullet, which hurts us as much as any other, and casts shadows as ours do.
struct FriendlyBullet : BulletPath {
  double power = 0;
  int id = 0;
};

}  // namespace epicycle
