// "Bullet shielding": stand still and shoot each enemy bullet down with a weaker one, until the
// enemy has run out of energy. policy.hpp judges when that pays.
#pragma once

#include <map>
#include <optional>

#include "bot/shield/aim_predictor.hpp"
#include "bot/shield/parry.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// Parries one enemy's bullets, for which it needs both the body and the gun. It lasts for a round.
class Shield {
 public:
  Shield(const Settings& settings, const Enemy& enemy, AimPredictor& aim_predictor)
      : settings_(settings), enemy_(enemy), aim_predictor_(aim_predictor) {}

  /// Follows the enemy's bullets, and learns its aim. Call it on every tick while the shield is up.
  void follow_bullets(const Tick& tick);

  /// Returns the damage that the bullets which have got through would do. A bullet has got through
  /// once it is past the place where its parry should have met it, which leaves time to dodge.
  double damage_let_through(int turn) const;

  /// Returns the body's and the gun's parts of the intent. A parry takes three turns: a tiny step
  /// off the bullet's line while the gun turns, the shot, and a step back.
  Intent step_aside_and_parry(const Tick& tick);

 private:
  /// An enemy bullet in the air.
  struct Incoming {
    LoggedWave wave;
    AimPredictor::AimInputs inputs;
    bool is_parry_fired = false;
    /// The bullet has got through if it still flies on this turn.
    int deadline = 0;
  };

  /// A parry of the bullet that was fired on `wave_turn`.
  struct PreparedShot {
    int wave_turn = 0;
    Vec2 muzzle{};
    Parry parry{};

    bool is_in_place(const BotState& self) const;
  };

  bool prepare(const Tick& tick, const Incoming& bullet, Intent& intent);

  const Settings& settings_;
  const Enemy& enemy_;
  AimPredictor& aim_predictor_;
  /// The enemy's bullets, by the turn on which they were fired.
  std::map<int, Incoming> bullets_;
  /// The shot that the gun is turning to, to be fired on the next tick.
  std::optional<PreparedShot> prepared_;
  /// The shot that the last intent ordered.
  std::optional<PreparedShot> ordered_;
  /// How far forward we are of the place where we stand, from a step aside until we are back.
  std::optional<double> stepped_;
};

}  // namespace epicycle
