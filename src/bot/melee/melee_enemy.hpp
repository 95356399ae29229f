// Follows the shots of one enemy among several, and judges whom each was meant for.
#pragma once

#include "bot/tracking/hit_rate.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/waves/enemy_waves.hpp"

namespace epicycle {

/// Keeps an `Enemy` up to date in a melee. Its scans are sparse and it may be aiming at anyone, so
/// only its real shots have waves, unless a radar holds it. It lasts for a round.
class MeleeEnemy {
 public:
  /// `hit_rate` is the game's record of how well this enemy hits us in melees.
  MeleeEnemy(const Settings& settings, Enemy& enemy, HitRate& hit_rate, Crossfire& crossfire)
      : settings_(settings), enemy_(enemy), hit_rate_(hit_rate), crossfire_(crossfire) {}

  /// Call this on every tick of the melee, with the enemy's track if it has one. Returns what the
  /// enemy's `EnemyWaves` need to know of this turn.
  EnemyWaves::Context update(const NewTicks& new_ticks, const Track* track, const KnownBots& known);

  /// Returns how much this enemy's bullets cost us. A menace of 1 is that of a gun that hits as
  /// often as a random one, with bullets of power 2.
  double menace() const;

 private:
  const Settings& settings_;
  Enemy& enemy_;
  HitRate& hit_rate_;
  Crossfire& crossfire_;
  /// For how many turns in a row a radar has seen the enemy, ours or a teammate's.
  int fresh_turns_ = 0;
};

/// Guesses whom the shot on `wave` was meant for. Most bots shoot at their nearest rival, and some
/// at whoever their radar has just found.
Targeting targeting_of(const Settings& settings, const Wave& wave, BotId shooter,
                       const KnownBots& known);

}  // namespace epicycle
