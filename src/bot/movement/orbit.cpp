#include "bot/movement/orbit.hpp"

#include <algorithm>

#include "api/game/bearing.hpp"
#include "bot/movement/steering.hpp"

namespace epicycle {

Intent Orbit::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const Vec2 position = tick.self.position;
  if (!tick.events.collisions.empty()) {
    obstacle_ = std::ranges::min(tick.events.collisions, {}, &Collision::other).other_position;
    clear_until_ = tick.turn + settings_.clear_turns;
  }
  const bool clearing = tick.turn < clear_until_;
  const Vec2 centre = clearing ? obstacle_ : scene.target->position;

  // The tilt is full at half the preferred distance, and at one and a half times it.
  const double shortfall = 1 - distance(position, centre) / settings_.preferred_distance;
  const double lean = full_lean_ * std::clamp(2 * shortfall, -1.0, 1.0);
  const Vec2 outward = unit_towards(centre, position);
  const auto course = [&](double side) {
    const Vec2 open = rotated(outward, {lean, side * std::sqrt(1 - lean * lean)});
    return smooth_along_walls(scene.field, settings_.wall_margin, settings_.wall_stick, position,
                              open, side);
  };

  // Walls can bend an orbit straight at its centre. Then the other way round is the way out.
  Vec2 way = course(side_);
  const double approach = -dot(way, outward);
  const bool cornered =
      approach > (clearing ? 0 : settings_.most_direct) && -dot(course(-side_), outward) < approach;
  if (cornered || (!clearing && scene.random.chance(settings_.reverse_chance))) {
    side_ = -side_;
    way = course(side_);
  }
  return drive_along(scene.field, tick.self, way);
}

}  // namespace epicycle
