#pragma once

#include "brain/shield_policy.hpp"
#include "epicycle/intent.hpp"
#include "game/random.hpp"
#include "gun/duel_gun.hpp"
#include "movement/wave_surfer.hpp"
#include "settings/settings.hpp"
#include "shield/shield.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// Fights one enemy, and keeps what it learns about it for the whole game. Every special way of
/// treating an enemy is decided here.
class Duellist {
 public:
  enum class Mode {
    surf,
    /// Surfing, and leaning hard away from a rammer.
    flee,
    /// Standing, and shooting its bullets down.
    shield
  };

  Duellist(const Settings& settings, ModelTable models, const Game& game, BotId enemy);

  /// Call on every tick of the duel, with the enemy's track if it has one.
  void observe(const Tick& tick, const Track* enemy);

  /// The same in a melee, where it follows only this enemy's shots.
  void watch(const Tick& tick, const Track* enemy, std::span<const Tick> relayed,
             const KnownBots& known);

  /// The body's part of the intent, and the gun's too if the mode is `shield`.
  Intent drive(const Tick& tick);
  /// Fills in the gun's part of `intent`.
  void work_gun(const Tick& tick, const Track& enemy, Vec2 next_position, Random& random,
                Intent& intent);

  Mode mode() const { return mode_; }
  const Duel& duel() const { return duel_; }
  const WaveSurfer& surfer() const { return surfer_; }
  const DuelGun& gunner() const { return gunner_; }

 private:
  Mode choose_mode(const Tick& tick);

  const SurfSettings& settings_;
  Duel duel_;
  WaveSurfer surfer_;
  DuelGun gunner_;
  Shield shield_;
  ShieldPolicy shield_policy_;
  Mode mode_ = Mode::surf;
  /// A slow average of the speed at which the enemy drives at us.
  double aggression_ = 0;
};

}  // namespace epicycle
