#include "bot/textbook/orbit.hpp"

#include <algorithm>
#include <cmath>

#include "bot/movement/pilot.hpp"

namespace epicycle {
namespace {

const Setting<double> movement_max_tilt(
    "movement.max_tilt", 40, {0, 80},
    "Most degrees by which the orbit leans in or out to reach the preferred distance.",
    Tag::everyday | Tag::orbit);

const Setting<double> movement_reverse_chance("movement.reverse_chance", 0.02, {0, 0.5},
                                              "Chance on each turn that the orbit reverses.",
                                              Tag::everyday | Tag::orbit);

const Setting<double> movement_wall_margin(
    "movement.wall_margin", 8, {1, 100},
    "Gap that the orbit keeps between the bot's edge and a wall.", Tag::orbit);

const Setting<int> movement_clear_turns(
    "movement.clear_turns", 12, {1, 100},
    "Turns that the orbit spends backing away after a collision.", Tag::orbit);

const Setting<double> movement_most_direct(
    "movement.most_direct", 0.77, {0, 1},
    "The orbit reverses if a wall bends its course towards the enemy until the cosine of the angle "
    "between them exceeds this, which would give the enemy an easy shot.",
    Tag::orbit);

}  // namespace

Orbit::Orbit(const Settings& settings)
    : settings_(settings), full_lean_(unit_vector(settings[movement_max_tilt]).y) {}

Intent Orbit::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const Vec2 position = tick.self.position;
  if (!tick.events.collisions.empty()) {
    obstacle_ = std::ranges::min(tick.events.collisions, {}, &Collision::other).other_position;
    clear_until_ = tick.turn + settings_[movement_clear_turns];
  }
  const bool clearing = tick.turn < clear_until_;
  const Vec2 centre = clearing ? obstacle_ : scene.target->position;

  // The tilt is full at half the preferred distance, and at one and a half times it.
  const double shortfall = 1 - distance(position, centre) / settings_[movement_preferred_distance];
  const double lean = full_lean_ * std::clamp(2 * shortfall, -1.0, 1.0);
  const Vec2 outward = unit_towards(centre, position);
  const auto course = [&](double side) {
    const Vec2 open = rotated(outward, {lean, side * std::sqrt(1 - lean * lean)});
    return generic::smooth_along_walls(scene.field, settings_[movement_wall_margin],
                                       settings_[movement_wall_stick], position, open, side);
  };

  // Walls can bend an orbit straight at its centre. Then the other way round is the way out.
  Vec2 way = course(side_);
  const double approach = -dot(way, outward);
  const bool cornered = approach > (clearing ? 0 : settings_[movement_most_direct]) &&
                        -dot(course(-side_), outward) < approach;
  if (cornered || (!clearing && scene.random.chance(settings_[movement_reverse_chance]))) {
    side_ = -side_;
    way = course(side_);
  }
  return drive_along(scene.field, tick.self, way);
}

}  // namespace epicycle
