// A shot, whose direction may be unknown, and the path of a bullet whose direction is known.
#pragma once

#include "epicycle/tick.hpp"

namespace epicycle {

/// A shot of ours or of an enemy's, which has been fired or is only being considered.
struct Shot {
  /// The turn of the tick whose answer fires it.
  int turn = 0;
  /// Where the shooter stands on that tick.
  Vec2 muzzle{};
  double power = 0;
  /// By how many turns `turn` may be wrong, if an enemy fired between two of our scans.
  double turn_error = 0;
};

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

}  // namespace epicycle
