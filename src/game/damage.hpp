#pragma once

#include "epicycle/rules.hpp"

namespace epicycle {

/// The power of the bullet that does `damage`: the inverse of `rules::bullet_damage`.
constexpr double power_for(double damage) { return damage <= 4 ? damage / 4 : (damage + 2) / 6; }

/// A hit costs us its damage, and gives the enemy its refund.
constexpr double cost_of_hit(double power) {
  return rules::bullet_damage(power) + rules::bullet_refund(power);
}

}  // namespace epicycle
