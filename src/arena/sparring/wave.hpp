// Waves and guess factors, for the bots that learn.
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
  /// Turns from the nearest real shot: a target that dodges reacts to those only.
  Value virtuality{};

  static constexpr std::size_t size = 10;
  [[nodiscard]] constexpr std::array<Value, size> values() const {
    return {flight_time,   lateral_speed, approach,    acceleration, since_reversing,
            since_slowing, room_ahead,    room_behind, drift,        virtuality};
  }
};

using Features = FeatureSet<float>;

/// The widest angle from head-on at which a target in the open can be hit, in degrees.
double escape_angle(double power);

struct Wave {
  Vec2 origin{};
  /// The turn whose tick the shot answered.
  int turn = 0;
  double power = 0;
  /// The unit vector towards the target when the shot was aimed.
  Vec2 sight{};
  /// The angle of guess factor 1, in degrees: positive if the target was orbiting anticlockwise.
  double span = 0;
  Features features{};

  /// The farthest that the bullet is tested on turn `now`.
  [[nodiscard]] double reach(int now) const {
    return rules::bullet_speed(power) * (now - turn + 1);
  }
  [[nodiscard]] double guess_factor(Vec2 point) const;
  [[nodiscard]] double direction(double factor) const;
  /// Half the width of a bot centred on `point`, in guess factors.
  [[nodiscard]] double half_width(Vec2 point) const;
};

/// The wave of a shot that is aimed at `target` and leaves a turn later.
Wave make_wave(const Field& field, Vec2 origin, int turn, double power, const Track& target);

/// The wave of the shot that `enemy` has just been seen to fire at us.
Wave incoming_wave(const Tracker& tracker, const Enemy& enemy);

/// Whether `bullet`, as reported on turn `now`, is the one that `wave` stands for.
bool carries(const Wave& wave, const Bullet& bullet, int now);

}  // namespace epicycle::arena::sparring
