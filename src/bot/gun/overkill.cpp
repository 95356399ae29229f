#include "bot/gun/overkill.hpp"

#include <cmath>

#include "epicycle/circular.hpp"

namespace epicycle {

bool is_doomed(const Field& field, const Tick& tick, const Track& enemy) {
  double energy = enemy.energy;
  double in_flight = 0;
  for (const Bullet& bullet : tick.bullets) in_flight += rules::bullet_damage(bullet.power);
  if (in_flight <= energy) return false;

  const Arc now = enemy.arc_from(tick.turn, field);
  for (const Bullet& bullet : tick.bullets) {
    const Vec2 line =
        intercept(now, bullet.position, rules::bullet_speed(bullet.power)).position() -
        bullet.position;
    const Vec2 heading = unit_vector(bullet.direction);
    if (dot(heading, line) > 0 && std::abs(cross(heading, line)) < rules::bot_radius) {
      energy -= rules::bullet_damage(bullet.power);
    }
  }
  return energy < 0;
}

}  // namespace epicycle
