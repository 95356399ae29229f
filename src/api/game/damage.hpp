#pragma once

#include "epicycle/rules.hpp"

namespace epicycle {

/// Energies that are worked out in different ways agree to within this.
inline constexpr double energy_noise = 1e-6;

constexpr bool is_same_energy(double a, double b) {
  return a - b < energy_noise && b - a < energy_noise;
}

/// Whether a shot can cost this much energy.
constexpr bool could_be_a_shot(double loss) {
  return loss > rules::min_power - energy_noise && loss < rules::max_power + energy_noise;
}

/// The power of the bullet that does `damage`: the inverse of `rules::bullet_damage`.
constexpr double power_for(double damage) { return damage <= 4 ? damage / 4 : (damage + 2) / 6; }

/// A hit costs us its damage, and gives the enemy its refund.
constexpr double cost_of_hit(double power) {
  return rules::bullet_damage(power) + rules::bullet_refund(power);
}

}  // namespace epicycle
