#pragma once

#include "bot/settings/settings.hpp"
#include "bot/tracking/duel.hpp"

namespace epicycle {

/// The power that is expected to raise our share of the score most, if the rest of the round were
/// fought with it. 0 means that we cannot pay for a shot.
double duel_power(const PowerSettings& settings, const Duel& duel, double energy, double range);

/// What a little more of each thing would do for our share, all in one unit.
struct Prices {
  double our_point;
  double their_point;
  double our_energy;
  double their_energy;

  /// What a hit with a bullet of `power` gains us, and what one by the enemy costs us.
  double our_hit(double power) const {
    return rules::bullet_damage(power) * (our_point + their_energy) +
           rules::bullet_refund(power) * our_energy;
  }
  double their_hit(double power) const {
    return rules::bullet_damage(power) * (their_point + our_energy) +
           rules::bullet_refund(power) * their_energy;
  }
};

/// If the rest of the round is fought with `power`.
Prices duel_prices(const PowerSettings& settings, const Duel& duel, double energy, double range,
                   double power);

}  // namespace epicycle
