// Waves, their features and their guess factors, for the sparring bots that learn. The sparring
// bots have their own, so that a change to Epicycle never changes its opponents.
#pragma once

#include <array>
#include <cstddef>

#include "arena/sparring/tracker.hpp"

namespace epicycle::arena::sparring {

/// What the target was doing when a shot was aimed. Each feature lies between 0 and 1.
template <typename Value>
struct FeatureSet {
  Value flight_time{};
  Value lateral_speed{};
  Value approach{};
  Value acceleration{};
  Value since_reversing{};
  Value since_slowing{};
  Value room_ahead{};
  Value room_behind{};
  Value drift{};
  /// How far this wave is in time from the nearest real shot. A target that dodges reacts only to
  /// real shots.
  Value virtuality{};

  static constexpr std::size_t size = 10;
  [[nodiscard]] constexpr std::array<Value, size> values() const {
    return {flight_time,   lateral_speed, approach,    acceleration, since_reversing,
            since_slowing, room_ahead,    room_behind, drift,        virtuality};
  }
};

using Features = FeatureSet<float>;

/// Returns the maximum escape angle, in degrees: the widest angle from head-on at which a target
/// far from walls can be hit.
double escape_angle(double power);

/// The expanding circle on which a bullet lies, whichever way it was fired.
struct Wave {
  Vec2 origin{};
  /// The turn of the tick in answer to which the shot was ordered.
  int turn = 0;
  double power = 0;
  /// The unit vector towards the target when the shot was aimed.
  Vec2 sight{};
  /// The angle of guess factor 1, in degrees: positive if the target was orbiting anticlockwise.
  double span = 0;
  Features features{};

  /// Returns how far from the origin the server tests the bullet for hits on turn `now`.
  [[nodiscard]] double reach(int now) const {
    return rules::bullet_speed(power) * (now - turn + 1);
  }
  [[nodiscard]] double guess_factor(Vec2 point) const;
  [[nodiscard]] double direction(double factor) const;
  /// Returns half the width of a bot centred on `point`, in guess factors.
  [[nodiscard]] double half_width(Vec2 point) const;
};

/// Returns the wave of a shot that is aimed at `target` and leaves a turn later.
Wave make_wave(const Field& field, Vec2 origin, int turn, double power, const Track& target);

/// Returns the wave of the shot that `enemy` has just been seen to fire at us.
Wave incoming_wave(const Tracker& tracker, const Enemy& enemy);

/// Returns whether `bullet`, as reported on turn `now`, is the bullet of `wave`.
bool carries(const Wave& wave, const Bullet& bullet, int now);

}  // namespace epicycle::arena::sparring
