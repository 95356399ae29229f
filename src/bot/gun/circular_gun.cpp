#include "bot/gun/circular_gun.hpp"

#include "epicycle/circular.hpp"

namespace epicycle {

Vec2 aim_point(const GunSettings& settings, const Field& field, const Track& enemy,
               const Shot& shot) {
  const int age = shot.turn - enemy.scan_turn;
  if (settings.mode == GunMode::head_on || age > settings.stale_turns) return enemy.position;

  Arc arc({enemy.position, enemy.direction, enemy.steady_speed},
          settings.mode == GunMode::linear ? 0 : enemy.turn_rate, field);
  arc.advance(age);
  arc = intercept(arc, shot.muzzle, rules::bullet_speed(shot.power));
  if (arc.met_wall() && settings.wall_prediction == WallPrediction::head_on) return enemy.position;
  return arc.position();
}

}  // namespace epicycle
