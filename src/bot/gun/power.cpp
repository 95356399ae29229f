#include "bot/gun/power.hpp"

#include <algorithm>
#include <cmath>

#include "api/game/damage.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

double killing_power(double energy) {
  return power_for(energy + 0.01);  // At exactly 0 a bot is only disabled.
}

double affordable_power(const PowerSettings& settings, double power, double energy,
                        double enemy_energy) {
  const double wanted =
      std::clamp(std::min(power, killing_power(enemy_energy)), rules::min_power, rules::max_power);
  const double spare = energy - settings.reserve;
  return spare < rules::min_power ? 0 : std::min(wanted, spare);
}

double power_by_distance(const PowerSettings& settings, double range, double energy,
                         double enemy_energy) {
  double power = settings.min;
  if (range <= settings.near_distance) {
    power = settings.max;
  } else if (range < settings.far_distance) {
    const double span = settings.far_distance - settings.near_distance;
    power = std::lerp(settings.max, settings.min, (range - settings.near_distance) / span);
  }
  power = std::min(power, settings.max);
  if (energy < settings.low_energy) power *= energy / settings.low_energy;
  return affordable_power(settings, power, energy, enemy_energy);
}

}  // namespace epicycle
