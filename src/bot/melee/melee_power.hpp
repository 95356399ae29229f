// Works out what a shot in a melee is worth, and so how hard to fire.
#pragma once

#include "bot/tracking/hit_rate.hpp"
#include "bot/tracking/known_bots.hpp"

namespace epicycle {

/// Prices shots in points. Damage scores as it is done, but energy is what outlasts the other bots,
/// so it has a price too, which rises as we fall behind the strongest enemy. It lasts for a turn.
class MeleePower {
 public:
  MeleePower(const Settings& settings, const Game& game, const BotState& self,
             const KnownBots& known);

  /// Returns what a hit on `enemy` gains. `damage_done` is what we have done to it in this round.
  double of_hit(const Track& enemy, double damage_done, double power) const;

  struct PowerOption {
    double power = 0;
    /// The points that the shot gains, less the price of its energy, for each turn that the gun
    /// takes to cool.
    double rate = 0;
  };

  /// Returns the best power for a shot at `enemy`, or a power of 0 if every shot loses more than it
  /// gains.
  PowerOption best_option(const Track& enemy, double damage_done, const HitRate& hit_rate) const;

 private:
  const Settings& settings_;
  double cooling_rate_;
  const BotState& self_;
  BotId focus_;
  /// The points that a unit of our energy is worth.
  double energy_price_;
  /// The points that it is worth to take a unit of an enemy's energy.
  double enemy_energy_price_;
};

}  // namespace epicycle
