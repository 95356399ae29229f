#include "bot/tracking/shadow.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {

// Both bullets are tested along one step's length each turn. Ours is in the ring on two turns at
// most, and leaves it on the first just where it enters on the second, so the shadow is one span.
Shadow cast_shadow(const Field& field, const Wave& wave, const Flight& flight, int from) {
  // Positions along the bullet's line are in turns of flight from its nearest point to the source.
  const double speed2 = dot(flight.velocity, flight.velocity);
  const double nearest = dot(wave.source - flight.muzzle, flight.velocity) / speed2;
  const Vec2 foot = flight.muzzle + flight.velocity * nearest;
  const double miss2 = dot(foot - wave.source, foot - wave.source);
  const auto crossing = [&](double radius) {
    return -std::sqrt(std::max(radius * radius - miss2, 0.0) / speed2);
  };

  const double closing_speed = std::sqrt(speed2) + wave.speed;

  Shadow shadow;
  for (int now = std::max({from, flight.turn + 1, wave.turn + 1});; ++now) {
    const double start = now - flight.turn - nearest;
    const Vec2 at = flight.position(now);
    const bool in_field = at.x > 0 && at.y > 0 && at.x < field.width && at.y < field.height;
    const double inner = crossing(wave.radius(now));
    if (start >= inner || !in_field) return shadow;

    const double enters = std::max(start, crossing(wave.radius(now + 1)));
    const double leaves = std::min(start + 1, inner);
    if (enters >= leaves) {
      // The two cannot meet any sooner than they would head-on.
      const double gap = std::sqrt(miss2 + start * start * speed2) - wave.radius(now);
      now += std::max(static_cast<int>(gap / closing_speed) - 2, 0);
      continue;
    }
    const double a = wave.factor_of(foot + flight.velocity * enters);
    const double b = wave.factor_of(foot + flight.velocity * leaves);
    shadow = {shadow.span | Span{std::min(a, b), std::max(a, b)}, now};
  }
}

}  // namespace epicycle
