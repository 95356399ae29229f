// A wave is everywhere that a bullet could be, if its direction were unknown: a ring that spreads
// from the muzzle at the bullet's speed. Our guns and our movement both learn from waves.
#pragma once

#include <algorithm>
#include <cmath>

#include "bot/learning/density.hpp"
#include "bot/learning/features.hpp"
#include "bot/tracking/shot.hpp"
#include "bot/waves/wave_front.hpp"

namespace epicycle {

/// The wave of one shot, ours or an enemy's.
struct Wave {
  Vec2 source{};
  /// The turn of the tick whose answer fired the shot. It was aimed a tick earlier.
  int turn = 0;
  double power = 0;
  double speed = 0;
  /// The unit vector that points head-on at the target, as it was when the shot was aimed.
  Vec2 axis{};
  /// The distance to the target along the axis.
  double range = 0;
  /// Degrees anticlockwise from the axis at guess factor 1. This is the maximum escape angle in the
  /// open, and is negative if the target circles clockwise.
  double degrees_per_factor = 1;
  /// The guess factors that the target can reach, given its speed and the walls.
  FactorRange reach{};
  Features features{};
  /// A real wave is that of a shot which is known to have been fired. In a `WaveLog` the others are
  /// virtual: one is sent on every turn, to learn from.
  bool real = false;
  /// By how many turns `turn` may be wrong, if the shot fell between two scans.
  double turn_error = 0;
  /// The guess factors that would have hit the target so far.
  FactorRange swept{};

  double radius(int now) const { return (now - turn) * speed; }
  WaveFront front(int now) const { return {source, axis, speed, radius(now), degrees_per_factor}; }

  /// Whether a bot at `position` is safely inside the ring from the turn after `now` on.
  bool has_passed(Vec2 position, int now) const {
    return generic::is_past(radius(now + 1), dot(position - source, position - source));
  }

  /// Returns the turns until the ring reaches the centre of a bot that stays at `position`.
  double turns_to(Vec2 position, int now) const {
    return (distance(source, position) - radius(now + 1)) / speed;
  }

  double factor_of(Vec2 point) const { return generic::factor_along(front(turn), point - source); }
  double factor_along(double direction) const {
    return relative_angle(direction - direction_of(axis)) / degrees_per_factor;
  }
  double direction_at(double factor) const {
    return direction_of(axis) + factor * degrees_per_factor;
  }

  /// Returns how many guess factors a short distance across the line of fire spans, at the target.
  double factors_across(double distance) const {
    return to_degrees(distance / range) / std::abs(degrees_per_factor);
  }

  /// Returns the guess factors that hit a bot at `position` on the turn `now`.
  FactorRange touch(Vec2 position, int now) const {
    const auto [exists, low, high] = generic::touch(front(now), position, 0.0, true);
    return exists ? FactorRange{low, high} : FactorRange{};
  }

  /// Returns the guess factors that hit a bot which stands at `position` while the whole wave
  /// passes.
  FactorRange cover(Vec2 position) const {
    constexpr double size = rules::bot_radius;
    const double tangent =
        std::sqrt(std::max(dot(position - source, position - source) - size * size, 0.0));
    const double centre = factor_of(position);
    const double half = quick_angle({tangent, size}) / std::abs(degrees_per_factor);
    return {centre - half, centre + half};
  }

  /// Returns half the width of the target, in guess factors, where it was when the shot was aimed.
  double half_width() const { return cover(source + axis * range).high; }
};

/// Returns the wave of `shot`. A gun must turn before it fires, so the wave describes the target as
/// it was a tick before the shot.
Wave launch_wave(const Field& field, const History& target, const Shot& shot);

/// A "bullet shadow". A bullet of ours destroys any bullet that it crosses, so a part of the wave
/// is safe.
struct Shadow {
  FactorRange factors{};
  /// The turn on which the bullet crosses the wave.
  int turn = 0;
};

/// Returns the shadow that `bullet` casts on `wave`, which is empty unless the two cross on the
/// turn `from` or later.
Shadow cast_shadow(const Field& field, const Wave& wave, const BulletPath& bullet, int from);

}  // namespace epicycle
