// Learns how hard an enemy fires as its energy runs down, which our own choice of power depends on.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "bot/settings/settings.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

inline const Setting<double> power_enemy_low_energy(
    "power.enemy_low_energy", 40, {1, 100},
    "Until we have seen how an enemy fires when it runs low, it is expected to fire ever more "
    "lightly below this energy.",
    Tag::virtual_guns);

inline const Setting<double> power_enemy_retention(
    "power.enemy_retention", 0.97, {0.5, 1},
    "The fraction of the record of an enemy's bullet power that outlasts each of its shots.",
    Tag::virtual_guns);

/// Keeps the enemy's mean bullet power for each band of its energy. A good bot fires ever more
/// lightly, so its last 20 energy can last longer than its first 80. It lasts for a game.
class EnemyPower {
 public:
  /// The enemy's energy is divided into bands, which begin at these amounts.
  static constexpr std::array<double, 6> band_floors{0, 10, 20, 30, 45, 65};

  static std::size_t band_of(double energy) {
    const auto above = std::ranges::lower_bound(band_floors, energy) - band_floors.begin();
    return std::max<std::size_t>(above, 1) - 1;
  }

  explicit EnemyPower(const Settings& settings) : settings_(settings) {}

  /// Takes in a shot that left the enemy with `energy`.
  void add_shot(double energy, double power) {
    Shots& shots = shots_[band_of(energy)];
    shots.count = shots.count * settings_[power_enemy_retention] + 1;
    shots.power = shots.power * settings_[power_enemy_retention] + power;
  }

  /// Returns the mean power of the enemy's shots in that band. Until it has fired there, it is
  /// expected to go easy as a good bot does: with the square of its energy, and not at all in the
  /// top band.
  double in_band(std::size_t band) const {
    if (shots_[band].count > 0) return shots_[band].power / shots_[band].count;
    if (band + 1 == band_floors.size()) return rules::max_power;
    const double fraction =
        (band_floors[band] + band_floors[band + 1]) / 2 / settings_[power_enemy_low_energy];
    return std::clamp(usual_power * fraction * fraction, rules::min_power, rules::max_power);
  }

 private:
  /// Most bots fire with about this power while they have energy to spare.
  static constexpr double usual_power = 2;

  /// The number of shots and the sum of their powers, in which old shots count less.
  struct Shots {
    double count = 0;
    double power = 0;
  };

  const Settings& settings_;
  std::array<Shots, band_floors.size()> shots_{};
};

}  // namespace epicycle
