// A bullet of ours destroys any bullet that it crosses, so part of each wave is safe behind it.
#pragma once

#include <span>

#include "bot/tracking/wave.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// A bullet whose direction is known.
struct Flight {
  Vec2 muzzle{};
  /// The tick whose answer fired it.
  int turn = 0;
  Vec2 velocity{};

  Vec2 position(int now) const { return muzzle + velocity * (now - turn); }
};

/// Bullets of which one may be fired, all from one place on one turn.
struct Flights {
  Vec2 muzzle{};
  int turn = 0;
  std::span<const Vec2> velocities{};
};

struct Shadow {
  Span span{};
  /// The last turn on which the bullet crosses the wave.
  int turn = 0;
};

/// The guess factors of `wave` whose bullets `flight` will meet from turn `from` on, as it flies in
/// through the ring. The span is empty if there are none.
Shadow cast_shadow(const Field& field, const Wave& wave, const Flight& flight, int from);

}  // namespace epicycle
