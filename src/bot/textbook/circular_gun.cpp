#include "bot/textbook/circular_gun.hpp"

#include <cmath>

#include "bot/gun/notes.hpp"
#include "bot/gun/power.hpp"
#include "bot/gun/turret.hpp"
#include "bot/tracking/tracker.hpp"

namespace epicycle {
namespace {

enum class WallPrediction { clamp, head_on };

const Setting<WallPrediction> gun_wall_prediction(
    "gun.wall_prediction", {"clamp", "head_on"},
    "When a predicted path leaves the field: `clamp` holds it inside, `head_on` aims at the enemy "
    "instead.",
    Tag::everyday | Tag::leading_gun);

}  // namespace

Vec2 aim_point(const Settings& settings, const Field& field, const Track& enemy, const Shot& shot) {
  const GunMode mode = settings[gun_mode];
  const int scan_age = shot.turn - enemy.scan_turn;
  if (mode == GunMode::head_on || scan_age > settings[gun_stale_turns]) return enemy.position;

  Arc arc({enemy.position, enemy.direction, enemy.steady_speed},
          mode == GunMode::linear ? 0 : enemy.turn_rate, field);
  arc.advance(scan_age);
  arc = intercept(arc, shot.muzzle, rules::bullet_speed(shot.power));
  if (arc.met_wall() && settings[gun_wall_prediction] == WallPrediction::head_on)
    return enemy.position;
  return arc.position();
}

void aim_and_fire_textbook_gun(const Settings& settings, const Field& field, const Tick& tick,
                               Vec2 next_position, const Track& enemy, Intent& intent) {
  const BotState& self = tick.self;
  const double power = power_by_distance(settings, distance(self.position, enemy.position),
                                         self.energy, enemy.energy);

  if (self.gun_heat == 0 && tick.turn - enemy.scan_turn <= settings[gun_hold_fire_turns]) {
    const Vec2 point = aim_point(settings, field, enemy, {tick.turn, self.position, power});
    if (on_target(self, point, settings[gun_tolerance])) intent.firepower = power;
  }

  const Vec2 point = aim_point(settings, field, enemy, {tick.turn + 1, next_position, power});
  intent.gun_turn_rate = gun_turn_towards(self, direction_of(point - next_position));
}

bool can_textbook_gun_rest(const Game& game, const Tick& tick, const Track& enemy) {
  constexpr int aiming_turns = 2;
  return enemy.scan_turn < tick.turn && tick.self.gun_heat > aiming_turns * game.gun_cooling_rate &&
         std::abs(tick.self.gun_turn_rate) < rules::max_gun_turn_rate;
}

ShotNote textbook_note(const Settings& settings, const Field& field, Track target,
                       const Shot& shot) {
  const GunMode mode = settings[gun_mode];
  const double direction = direction_of(aim_point(settings, field, target, shot) - shot.muzzle);
  if (mode != GunMode::linear && mode != GunMode::head_on)
    return lone_note("circular", target, direction);
  target.turn_rate = 0;
  if (mode == GunMode::head_on) target.steady_speed = 0;
  return lone_note(mode == GunMode::linear ? "linear" : "head-on", target, direction);
}

}  // namespace epicycle
