// The points that the server awards. Each point of bullet damage also scores 1.
#pragma once

namespace epicycle::points {

/// A living bot gets these points when an opponent dies.
inline constexpr double survival = 50;
/// The last bot alive gets these points for each opponent.
inline constexpr double last_survivor = 10;
inline constexpr double per_ram_damage = 2;
/// A kill by bullet adds this share of all the damage that the killer did to its victim.
inline constexpr double bullet_kill = 0.2;
/// A kill by ramming adds this share of all the damage that the killer did to its victim.
inline constexpr double ram_kill = 0.3;

/// Returns the bonus for winning a round of a duel with a bullet, after doing `damage` in all. The
/// points for the damage itself are not included.
constexpr double for_duel_win(double damage) {
  return survival + last_survivor + bullet_kill * damage;
}

}  // namespace epicycle::points
