#include "bot/gun/power.hpp"

#include <algorithm>
#include <cmath>

#include "api/game/damage.hpp"

namespace epicycle {
namespace {

const Setting<double> power_min("power.min", 1.2, {0.1, 3},
                                "Bullet power at `power.far_distance` and beyond.",
                                Tag::everyday | Tag::power_by_distance);

const Setting<double> power_near_distance("power.near_distance", 200, {0, 5000},
                                          "Distance up to which shots have `power.max`.",
                                          Tag::everyday | Tag::power_by_distance);

const Setting<double> power_far_distance("power.far_distance", 700, {0, 5000},
                                         "Distance from which shots have `power.min`.",
                                         Tag::everyday | Tag::power_by_distance);

const Setting<double> power_low_energy(
    "power.low_energy", 30, {0, 100},
    "Below this much of our own energy, the power of a shot falls in proportion to that energy.",
    Tag::everyday | Tag::power_by_distance);

}  // namespace

double killing_power(double energy) {
  return power_for(energy + 0.01);  // At exactly 0 a bot is only disabled.
}

double affordable_power(const Settings& settings, double power, double energy,
                        double enemy_energy) {
  const double wanted =
      std::clamp(std::min(power, killing_power(enemy_energy)), rules::min_power, rules::max_power);
  const double spare = energy - settings[power_reserve];
  return spare < rules::min_power ? 0 : std::min(wanted, spare);
}

double power_by_distance(const Settings& settings, double range, double energy,
                         double enemy_energy) {
  double power = settings[power_min];
  if (range <= settings[power_near_distance]) {
    power = settings[power_max];
  } else if (range < settings[power_far_distance]) {
    const double span = settings[power_far_distance] - settings[power_near_distance];
    power = std::lerp(settings[power_max], settings[power_min],
                      (range - settings[power_near_distance]) / span);
  }
  power = std::min(power, settings[power_max]);
  if (energy < settings[power_low_energy]) power *= energy / settings[power_low_energy];
  return affordable_power(settings, power, energy, enemy_energy);
}

}  // namespace epicycle
