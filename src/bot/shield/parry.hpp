#pragma once

#include <optional>

#include "bot/settings/settings.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

struct Parry {
  double direction = 0;
  double power = 0;
  /// The turn on which the bullets should meet.
  int meeting_turn = 0;
};

/// What it costs, on average, to block a bullet of `power`.
double usual_parry_power(const ShieldSettings& settings, double power);

/// The cheapest sound shot from `muzzle`, in answer to tick `turn`, at the bullet that rides `wave`
/// along `direction`. There is none if it is too late. The muzzle must be off the bullet's line, or
/// the two would be parallel and never cross.
std::optional<Parry> plan_parry(const ShieldSettings& settings, const Wave& wave, double direction,
                                Vec2 muzzle, int turn);

}  // namespace epicycle
