// Chooses bullet power in a duel, by modelling the rest of the round as a race to run out of energy
// last.
#pragma once

#include "bot/duel/duel.hpp"

namespace epicycle {

/// Returns the power that is expected to raise our share of the score most, if the rest of the
/// round were fought with it. Returns 0 if we cannot pay for a shot.
double duel_power(const Settings& settings, const Duel& duel, double energy, double range);

/// What one more point or unit of energy on either side is worth, all on one scale: how much it
/// changes our expected share of the score. The enemy's points and energy count against us.
struct Prices {
  double our_point;
  double their_point;
  double our_energy;
  double their_energy;

  /// Returns what we gain by a hit with a bullet of `power`.
  double our_hit(double power) const {
    return rules::bullet_damage(power) * (our_point + their_energy) +
           rules::bullet_refund(power) * our_energy;
  }
  /// Returns what we lose if the enemy hits us with a bullet of `power`.
  double their_hit(double power) const {
    return rules::bullet_damage(power) * (their_point + our_energy) +
           rules::bullet_refund(power) * their_energy;
  }
};

/// Returns the prices that hold if we fight the rest of the round with `power`.
Prices duel_prices(const Settings& settings, const Duel& duel, double energy, double range,
                   double power);

}  // namespace epicycle
