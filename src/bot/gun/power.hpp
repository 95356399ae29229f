// The limits on a bullet's power that every gun keeps to, and the textbook rule for choosing it.
#pragma once

#include <limits>

#include "bot/settings/settings.hpp"

namespace epicycle {

inline const Setting<double> power_max(
    "power.max", 3, {0.1, 3},
    "Bullet power at `power.near_distance` and closer, and the most that any other rule may "
    "choose. Lower saves energy, but scores less damage.",
    Tag::everyday);

inline const Setting<double> power_reserve(
    "power.reserve", 0.1, {0.01, 50},
    "Energy that no shot may spend, so that the bot never disables itself.");

/// Returns the power of the weakest bullet that takes `energy` below 0.
double killing_power(double energy);

/// Cuts `power` to what we can spend and, if the enemy's energy is given, to what kills it. Returns
/// 0 if we cannot fire.
double affordable_power(const Settings& settings, double power, double energy,
                        double enemy_energy = std::numeric_limits<double>::infinity());

/// The textbook rule: fire hard up close, and more lightly far away or when low on energy.
double power_by_distance(const Settings& settings, double range, double energy,
                         double enemy_energy);

}  // namespace epicycle
