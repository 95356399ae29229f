// Gathers all that concerns one enemy: what lasts for the game, and what lasts for a round.
#pragma once

#include "bot/duel/duel_gun.hpp"
#include "bot/melee/melee_enemy.hpp"
#include "bot/shield/policy.hpp"

namespace epicycle {

/// What we learn of one enemy over a game, in duels and in melees alike.
struct OpponentRecord {
  OpponentRecord(const Settings& settings, ModelTable models)
      : duel(settings),
        melee_hit_rate(settings),
        danger(settings, models),
        gun{{settings, models}},
        aim_predictor(settings) {}

  ShooterRecord its_shots;
  ShooterRecord our_shots;
  DuelRecord duel;
  /// How well the enemy hits us in melees.
  HitRate melee_hit_rate;
  DangerEstimator danger;
  DuelGunRecord gun;
  AimPredictor aim_predictor;
  ShieldRecord shield;
};

/// One enemy in one round, with the parts of the bot that deal with it alone. In a melee only its
/// shots are followed, which leaves everything ready for a duel if it is the last one left.
class Opponent {
 public:
  Opponent(const Settings& settings, const Game& game, BotId id, OpponentRecord& learned,
           Crossfire& crossfire);
  Opponent(const Opponent&) = delete;
  Opponent& operator=(const Opponent&) = delete;

  /// Brings the waves up to date on a tick of a duel. `track` is null if the enemy has none.
  void follow_in_duel(const NewTicks& new_ticks, const Track* track);
  /// Brings the waves up to date on a tick of a melee. `track` is null if the enemy has none.
  void follow_in_melee(const NewTicks& new_ticks, const Track* track, const KnownBots& known);
  /// Learns from the waves that have passed, and prepares the next ones. Call it once between
  /// turns.
  void use_spare_time();

  OpponentRecord& record;
  Enemy enemy;
  EnemyWaves waves;
  MeleeEnemy melee;
  Duel duel;
  WaveSurfer surfer;
  DuelGun gun;
  Shield shield;
  ShieldPolicy shield_policy;

 private:
  /// Whether the last turn moved the waves of a duel on, which leaves the guns something to learn.
  bool has_duel_waves_ = false;
};

}  // namespace epicycle
