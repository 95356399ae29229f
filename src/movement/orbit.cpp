#include "movement/orbit.hpp"

#include <algorithm>

#include "game/bearing.hpp"
#include "movement/steering.hpp"

namespace epicycle {
namespace {

// The cosine of 40 degrees. A course nearer than that to the enemy gives it an easy shot.
constexpr double too_direct = 0.77;

}  // namespace

Intent Orbit::drive(const Tick& tick, Vec2 enemy, Random& random) {
  const Vec2 position = tick.self.position;
  if (!tick.events.collisions.empty()) {
    obstacle_ = std::ranges::min(tick.events.collisions, {}, &Collision::other).other_position;
    clear_until_ = tick.turn + settings_.clear_turns;
  }
  const bool clearing = tick.turn < clear_until_;
  const Vec2 centre = clearing ? obstacle_ : enemy;

  // Walls can bend an orbit straight at its centre. Then the other way round is the way out.
  const Vec2 inward = unit_towards(position, centre);
  const double approach = dot(course(position, centre, side_), inward);
  const bool cornered = approach > (clearing ? 0 : too_direct) &&
                        dot(course(position, centre, -side_), inward) < approach;
  if (cornered || (!clearing && random.chance(settings_.reverse_chance))) side_ = -side_;

  return drive_along(field_, tick.self, course(position, centre, side_));
}

Vec2 Orbit::course(Vec2 position, Vec2 enemy, double side) const {
  // The tilt is full at half the preferred distance, and at one and a half times it.
  const double shortfall = 1 - distance(position, enemy) / settings_.preferred_distance;
  const double outward_tilt = settings_.max_tilt * std::clamp(2 * shortfall, -1.0, 1.0);
  const Vec2 open = rotated(unit_towards(enemy, position), unit_vector(side * (90 - outward_tilt)));
  return smooth_along_walls(field_, settings_.wall_margin, settings_.wall_stick, position, open,
                            side);
}

}  // namespace epicycle
