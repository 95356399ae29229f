#pragma once

#include <map>
#include <optional>

#include "epicycle/intent.hpp"
#include "shield/aim_predictor.hpp"
#include "shield/parry.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// Stands still and shoots each enemy bullet down with a weaker one, until the enemy has run dry.
class Shield {
 public:
  /// Follows the enemy's bullets. Call on every tick for which the shield may be up. Returns false
  /// if one has got through, which shows half way, while there is still time to dodge.
  bool watch(const Duel& duel, const Tick& tick);

  /// The body's and the gun's part of the intent.
  Intent play(const Duel& duel, const Tick& tick);

 private:
  struct Incoming {
    Wave wave;
    AimPredictor::Bearings bearings;
    /// The direction that we took it to have, once we have parried it.
    std::optional<double> guess{};
    /// It has got through if it still flies after this turn.
    int deadline = 0;
  };

  bool prepare(const Duel& duel, const Tick& tick, Incoming& bullet, Intent& intent);

  AimPredictor aim_predictor_;
  /// By the turn of their wave.
  std::map<int, Incoming> bullets_;
  int round_ = 0;
  /// The shot that the gun is turning to, to be fired on the next tick.
  std::optional<Parry> parry_;
};

}  // namespace epicycle
