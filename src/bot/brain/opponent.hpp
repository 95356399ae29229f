// All that concerns one enemy: what lasts for the game, and what lasts for a round.
#pragma once

#include <span>
#include <string>

#include "bot/gun/duel_gun.hpp"
#include "bot/movement/enemy_waves.hpp"
#include "bot/movement/wave_surfer.hpp"
#include "bot/settings/settings.hpp"
#include "bot/shield/policy.hpp"
#include "bot/shield/shield.hpp"
#include "bot/tracking/duel.hpp"
#include "bot/tracking/melee_watch.hpp"
#include "bot/tracking/ram_detector.hpp"

namespace epicycle {

/// What we learn of one enemy over a game, in duels and in melee alike.
struct OpponentRecord {
  OpponentRecord(const Settings& settings, ModelTable models)
      : duel(settings),
        melee_hit_rate(settings.tracker),
        danger(settings, models),
        gun{{settings, models}},
        aim_predictor(settings.shield) {}

  ShotRecord its_shots;
  ShotRecord our_shots;
  DuelRecord duel;
  /// How well it hits us in melee.
  HitRate melee_hit_rate;
  DangerEstimator danger;
  DuelGunRecord gun;
  RamDetector ram_detector;
  AimPredictor aim_predictor;
  ShieldRecord shield;
};

/// One enemy in one round. In melee only its shots are followed, which leaves all ready for a duel
/// if it is the last.
class Opponent {
 public:
  Opponent(const Settings& settings, const Game& game, BotId id, OpponentRecord& record,
           Crossfire& crossfire);
  Opponent(const Opponent&) = delete;
  Opponent& operator=(const Opponent&) = delete;

  /// Call one of these on every tick, with the enemy's track if it has one.
  void watch_in_duel(const News& news, const Track* track);
  void watch_in_melee(const News& news, const Track* track, std::span<const Tick> relayed,
                      const KnownBots& known);

  /// Call once before the next of those: learns from the waves that have passed, and gets the next
  /// ones ready.
  void use_spare_time();

  /// Fills in the gun's part of `intent`, in a duel.
  void work_gun(const Scene& scene, Vec2 next_position, Intent& intent);
  const ShotNote& gun_note() const { return gun_.note(); }
  Movement& surfer() { return surfer_; }
  Movement& shield() { return shield_; }

  bool is_shielding() const { return is_shielding_ && enemy_.in_contact(); }
  std::string take_announcement() { return shield_policy_.take_announcement(); }
  /// See EnemyRating.
  double menace() const;
  const Enemy& enemy() const { return enemy_; }
  std::span<const EnemyWave> waves() const { return waves_.all(); }
  const OpponentRecord& record() const { return record_; }

 private:
  const Settings& settings_;
  OpponentRecord& record_;
  Enemy enemy_;
  Duel duel_{enemy_, record_.duel};
  MeleeWatch melee_watch_;
  EnemyWaves waves_{settings_, enemy_, record_.danger};
  WaveSurfer surfer_{settings_, duel_, waves_};
  DuelGun gun_{settings_, duel_, record_.gun};
  Shield shield_{settings_.shield, enemy_, record_.aim_predictor};
  ShieldPolicy shield_policy_{settings_, duel_, record_.shield};
  bool is_shielding_ = false;
  bool has_duel_waves_ = false;
};

}  // namespace epicycle
