#pragma once

namespace epicycle {

/// The power of the bullet that does `damage`: the inverse of `rules::bullet_damage`.
constexpr double power_for(double damage) { return damage <= 4 ? damage / 4 : (damage + 2) / 6; }

}  // namespace epicycle
