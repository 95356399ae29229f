#include "bot/gun/textbook_gun.hpp"

#include "bot/gun/circular_gun.hpp"
#include "bot/gun/power.hpp"
#include "bot/gun/turret.hpp"

namespace epicycle {
namespace {

constexpr int aiming_turns = 2;

}  // namespace

bool can_rest(const Game& game, const Tick& tick, const Track& enemy) {
  return enemy.scan_turn < tick.turn && tick.self.gun_heat > aiming_turns * game.gun_cooling_rate &&
         std::abs(tick.self.gun_turn_rate) < rules::max_gun_turn_rate;
}

void work_textbook_gun(const Settings& settings, const Field& field, const Tick& tick,
                       Vec2 next_position, const Track& enemy, Intent& intent) {
  const BotState& self = tick.self;
  const double power = power_by_distance(settings.power, distance(self.position, enemy.position),
                                         self.energy, enemy.energy);

  if (self.gun_heat == 0 && tick.turn - enemy.scan_turn <= settings.gun.hold_fire_turns) {
    const Vec2 point = aim_point(settings.gun, field, enemy, {tick.turn, self.position, power});
    if (on_target(self, point, settings.gun.tolerance)) intent.firepower = power;
  }
  const Vec2 point = aim_point(settings.gun, field, enemy, {tick.turn + 1, next_position, power});
  intent.gun_turn_rate = gun_turn_towards(self, direction_of(point - next_position));
}

}  // namespace epicycle
