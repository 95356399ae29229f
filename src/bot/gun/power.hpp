#pragma once

#include "bot/settings/settings.hpp"

namespace epicycle {

/// The weakest bullet that takes `energy` below 0.
double killing_power(double energy);

/// `power`, cut to what kills the enemy and to what we can spend. 0 means that we cannot fire.
double affordable_power(const PowerSettings& settings, double power, double energy,
                        double enemy_energy);

/// The textbook rule: hard up close, and softer far away or when low on energy.
double power_by_distance(const PowerSettings& settings, double range, double energy,
                         double enemy_energy);

}  // namespace epicycle
