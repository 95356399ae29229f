#include "bot/opponent.hpp"

#include <utility>

namespace epicycle {

Opponent::Opponent(const Settings& settings, const Game& game, BotId id, OpponentRecord& learned,
                   Crossfire& crossfire)
    : record(learned),
      enemy(game, id, record.its_shots, record.our_shots),
      waves(settings, enemy, record.danger),
      melee(settings, enemy, record.melee_hit_rate, crossfire),
      duel(settings, enemy, record.duel),
      surfer(settings, duel, waves),
      gun(settings, duel, record.gun),
      shield(settings, enemy, record.aim_predictor),
      shield_policy(settings, duel, shield, record.shield) {}

void Opponent::follow_in_duel(const NewTicks& new_ticks, const Track* track) {
  const bool is_shielding = shield_policy.is_up();
  duel.update(new_ticks, track, is_shielding);
  // How it aims at a bot that stands still says little of how it aims at one that surfs.
  if (waves.update(new_ticks,
                   {.learns_from_bullets = !is_shielding, .uses_gun_heat_waves = !is_shielding})) {
    surfer.forget_plans();
  }
  has_duel_waves_ = enemy.in_contact();
  if (is_shielding && enemy.in_contact()) shield.follow_bullets(new_ticks.current);
}

void Opponent::follow_in_melee(const NewTicks& new_ticks, const Track* track,
                               const KnownBots& known) {
  if (waves.update(new_ticks, melee.update(new_ticks, track, known))) surfer.forget_plans();
}

void Opponent::use_spare_time() {
  waves.learn();
  if (std::exchange(has_duel_waves_, false)) {
    gun.learn();
    if (!shield_policy.is_up()) waves.prepare();
  }
  enemy.prepare();
}

}  // namespace epicycle
