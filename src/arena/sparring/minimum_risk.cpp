#include <algorithm>

#include "arena/sparring/movers.hpp"

namespace epicycle::arena::sparring {
namespace {

double squared_distance(Vec2 a, Vec2 b) { return dot(b - a, b - a) + 1; }

/// Be far from the strong, be nobody's nearest target, and cross lines of fire squarely.
double risk_of(const Senses& senses, Vec2 place, Vec2 last_stop) {
  const Vec2 course = normalised(place - senses.me.position);
  double risk = 0.1 / squared_distance(place, last_stop);
  for (const Track& mate : senses.teammates) risk += 0.5 / squared_distance(place, mate.position);
  for (const Enemy& enemy : senses.enemies) {
    const double squared = squared_distance(place, enemy.position);
    const auto nearer_rivals = std::ranges::count_if(senses.enemies, [&](const Enemy& rival) {
      return rival.id != enemy.id && squared_distance(rival.position, enemy.position) < squared;
    });
    const double strength = std::clamp(enemy.energy / (senses.self().energy + 0.1), 0.5, 2.0);
    const double along_fire = std::abs(dot(course, normalised(enemy.position - place)));
    risk += strength * (1 + along_fire) / (squared * static_cast<double>(1 + nearer_rivals));
  }
  return risk;
}

}  // namespace

Mover minimum_risk() {
  return [goal = Vec2{}, last_stop = Vec2{}](Senses& senses) mutable {
    const Vec2 here = senses.me.position;
    if (senses.me.turn == 1) goal = here;
    const bool arrived = distance(here, goal) < 20 || !senses.tick->events.collisions.empty();
    if (arrived || senses.me.turn % 8 == 0) {
      // The present goal gets a discount, lest the bot dither.
      double least = arrived ? HUGE_VAL : 0.8 * risk_of(senses, goal, last_stop);
      if (arrived) last_stop = here;
      for (int tries = 0; tries < 24; ++tries) {
        const Vec2 course = unit_vector(senses.random.uniform(0, 360));
        const Vec2 place = here + course * senses.random.uniform(60, 200);
        if (!rules::fits(senses.field(), place + course * 15)) continue;
        if (const double risk = risk_of(senses, place, last_stop); risk < least) {
          least = risk;
          goal = place;
        }
      }
    }
    return go_to(senses.me, goal);
  };
}

}  // namespace epicycle::arena::sparring
