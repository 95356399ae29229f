#pragma once

#include <map>
#include <optional>

#include "movement/movement.hpp"
#include "shield/aim_predictor.hpp"
#include "shield/parry.hpp"
#include "tracking/enemy.hpp"

namespace epicycle {

/// Bullet shielding: stands still and shoots each enemy bullet down with a weaker one, until the
/// enemy has run dry.
class Shield final : public Movement {
 public:
  Shield(const ShieldSettings& settings, const Enemy& enemy, AimPredictor& aim_predictor)
      : settings_(settings), enemy_(enemy), aim_predictor_(aim_predictor) {}

  /// Follows the enemy's bullets. Call on every tick for which the shield may be up.
  void watch(const Tick& tick);
  /// Whether a bullet has got through. That shows half way, while there is still time to dodge.
  bool is_breached(int turn) const;

  /// The gun's part of the intent too.
  Intent drive(const Scene& scene) override;
  Route route(const Scene& scene) const override {
    return Route::standing(scene.tick.self.position);
  }

 private:
  struct Incoming {
    Wave wave;
    AimPredictor::Clues clues;
    bool is_parried = false;
    /// It has got through if it still flies after this turn.
    int deadline = 0;
  };

  bool prepare(const Tick& tick, Incoming& bullet, Intent& intent);

  const ShieldSettings& settings_;
  const Enemy& enemy_;
  AimPredictor& aim_predictor_;
  /// By the turn of their wave.
  std::map<int, Incoming> bullets_;
  /// The shot that the gun is turning to, to be fired on the next tick.
  std::optional<Parry> parry_;
  double step_back_ = 0;
};

}  // namespace epicycle
