// What the server awards.
#pragma once

namespace epicycle::points {

inline constexpr double survival = 50;
inline constexpr double last_survivor = 10;
inline constexpr double per_ram_damage = 2;
/// Shares of all the damage that the killer did to its victim.
inline constexpr double bullet_kill = 0.2;
inline constexpr double ram_kill = 0.3;

/// What winning a duel's round with a bullet adds to the points for `damage` itself.
constexpr double for_duel_win(double damage) {
  return survival + last_survivor + bullet_kill * damage;
}

}  // namespace epicycle::points
