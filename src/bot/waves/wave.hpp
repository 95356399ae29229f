// Adds to the library's `Wave` what our guns and our movement need in order to learn from it.
#pragma once

#include <algorithm>
#include <cmath>

#include "api/waves/bullet_path.hpp"
#include "api/waves/wave_front.hpp"
#include "bot/learning/density.hpp"
#include "bot/learning/features.hpp"

namespace epicycle {

/// The wave of one shot, ours or an enemy's, as a `WaveLog` keeps it and the models read it.
struct LoggedWave : Wave {
  /// The guess factors that the target can reach, given its speed and the walls.
  FactorRange reach{};
  Features features{};
  /// A real wave is that of a shot which is known to have been fired. In a `WaveLog` the others are
  /// virtual: one is sent on every turn, to learn from.
  bool real = false;
  /// The guess factors that would have hit the target so far.
  FactorRange swept{};

  /// Returns how many guess factors a short distance across the line of fire spans, at the target.
  double factors_across(double distance) const {
    return to_degrees(distance / range) / std::abs(degrees_per_factor);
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
LoggedWave launch_wave(const Field& field, const History& target, const Shot& shot);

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
