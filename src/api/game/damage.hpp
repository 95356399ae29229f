// Arithmetic on energy and damage, for working out from a bot's energy what it has done.
#pragma once

#include "epicycle/rules.hpp"

namespace epicycle {

/// Two calculations of the same energy differ by less than this, through rounding.
inline constexpr double energy_noise = 1e-6;

constexpr bool is_same_energy(double a, double b) {
  return a - b < energy_noise && b - a < energy_noise;
}

/// Returns whether firing a bullet could have cost a bot `loss` energy.
constexpr bool could_be_a_shot(double loss) {
  return loss > rules::min_power - energy_noise && loss < rules::max_power + energy_noise;
}

/// Returns whether a bot at `position` is against a wall, and so may have lost energy to it.
constexpr bool touches_wall(const Field& field, Vec2 position) {
  constexpr Vec2 rounding{1e-6, 1e-6};
  return !rules::fits(field, position + rounding) || !rules::fits(field, position - rounding);
}

/// Returns the power of the bullet that does `damage`. It is the inverse of `rules::bullet_damage`.
constexpr double power_for(double damage) { return damage <= 4 ? damage / 4 : (damage + 2) / 6; }

/// Returns how far a hit shifts the balance of energy: the victim's damage plus the shooter's
/// refund.
constexpr double cost_of_hit(double power) {
  return rules::bullet_damage(power) + rules::bullet_refund(power);
}

}  // namespace epicycle
