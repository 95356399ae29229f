// What a shot in a melee is worth.
#pragma once

#include "bot/settings/settings.hpp"
#include "bot/tracking/hit_rate.hpp"
#include "bot/tracking/known_bots.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Prices shots in points. Damage pays as it is done, but energy is what outlasts the others, so it
/// has a price too, which rises as we fall behind the strongest enemy.
class MeleePower {
 public:
  MeleePower(const Settings& settings, const Game& game, const BotState& self,
             const KnownBots& known);

  /// What a hit gains. `damage_done` is what we have done to that enemy in this round.
  double of_hit(const Track& enemy, double damage_done, double power) const;

  struct Offer {
    double power = 0;
    /// Points for each turn that the gun takes to cool, net of the energy spent.
    double rate = 0;
  };
  /// The best shot at `enemy`, or none, with no power, if all would lose more than they gain.
  Offer best_offer(const Track& enemy, double damage_done, const HitRate& hit_rate) const;

 private:
  const Settings& settings_;
  double cooling_rate_;
  const BotState& self_;
  BotId focus_;
  /// The points that a unit of our energy is worth, and one of an enemy's.
  double energy_price_;
  double enemy_energy_price_;
};

}  // namespace epicycle
