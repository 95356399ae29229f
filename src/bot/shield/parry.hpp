// A parry is a weak shot that destroys an enemy's bullet in flight.
#pragma once

#include <optional>

#include "bot/settings/settings.hpp"
#include "bot/waves/wave.hpp"

namespace epicycle {

inline const Setting<double> shield_dearest_parry("shield.dearest_parry", 0.45, {0.1, 1},
                                                  "The most power that a parry may have.");

struct Parry {
  double direction = 0;
  double power = 0;
  /// The turn on which the two bullets should meet.
  int meeting_turn = 0;
};

/// Returns the energy that it costs, on average, to parry a bullet of `power`.
double usual_parry_power(const Settings& settings, double power);

/// Returns the weakest reliable parry from `muzzle` on `turn`, at the bullet that rides `wave`
/// along `direction`, or nothing if it is too late. The muzzle must be off the bullet's line, or
/// the two bullets would be parallel and never cross.
std::optional<Parry> plan_parry(const Settings& settings, const Wave& wave, double direction,
                                Vec2 muzzle, int turn);

}  // namespace epicycle
