#pragma once

#include <map>
#include <optional>

#include "bot/movement/movement.hpp"
#include "bot/shield/aim_predictor.hpp"
#include "bot/shield/parry.hpp"
#include "bot/tracking/enemy.hpp"

namespace epicycle {

/// Bullet shielding: stands still and shoots each enemy bullet down with a weaker one, until the
/// enemy has run dry.
class Shield final : public Movement {
 public:
  Shield(const ShieldSettings& settings, const Enemy& enemy, AimPredictor& aim_predictor)
      : settings_(settings), enemy_(enemy), aim_predictor_(aim_predictor) {}

  /// Follows the enemy's bullets. Call on every tick for which the shield may be up.
  void watch(const Tick& tick);
  /// The damage that the bullets which have got through would do. A bullet has got through once it
  /// is past the place where its parry should have met it, which leaves time to dodge.
  double damage_let_through(int turn) const;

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

  /// A parry of the bullet on the wave of `wave_turn`.
  struct PreparedShot {
    int wave_turn = 0;
    Vec2 muzzle{};
    Parry parry{};

    bool is_in_place(const BotState& self) const;
  };

  bool prepare(const Tick& tick, const Incoming& bullet, Intent& intent);

  const ShieldSettings& settings_;
  const Enemy& enemy_;
  AimPredictor& aim_predictor_;
  /// By the turn of their wave.
  std::map<int, Incoming> bullets_;
  /// The shot that the gun is turning to, to be fired on the next tick.
  std::optional<PreparedShot> prepared_;
  /// The shot that the last intent ordered.
  std::optional<PreparedShot> ordered_;
  /// How far forward we are of the place where we stand, from a step aside until we are back.
  std::optional<double> stepped_;
};

}  // namespace epicycle
