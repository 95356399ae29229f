#include "bot/shield/parry.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

const Setting<double> shield_sound_overlap(
    "shield.sound_overlap", 10, {0.5, 20},
    "The shield takes the weakest parry whose bullet lies beside the enemy's for this distance on "
    "the turn that they meet. More forgives a worse guess at the aim.");

constexpr int powers_tried = 8;

// Another power moves the place of meeting, but a parry must stay cheaper than its bullet.
double spare_power(const Settings& settings, double power) {
  return std::min((power - rules::min_power) * 0.6,
                  settings[shield_dearest_parry] - rules::min_power);
}

}  // namespace

double usual_parry_power(const Settings& settings, double power) {
  return rules::min_power + spare_power(settings, power) / 6;
}

std::optional<Parry> plan_parry(const Settings& settings, const Wave& wave, double direction,
                                Vec2 muzzle, int turn) {
  const Vec2 heading = unit_vector(direction);
  const double range = dot(muzzle - wave.source, heading);
  std::optional<Parry> best;
  double best_overlap = 0;
  for (int i = 0; i < powers_tried && best_overlap < settings[shield_sound_overlap]; ++i) {
    const double power =
        rules::min_power + spare_power(settings, wave.power) * i / (powers_tried - 1);
    const double speed = rules::bullet_speed(power);
    // The bullets meet on the first turn on which the tips of the two segments have passed each
    // other.
    const double gap = range - wave.radius(turn + 1) - speed;
    const int turns = std::max(static_cast<int>(std::ceil(gap / (speed + wave.speed))), 1);
    // The longer the two lie side by side, the more the predicted direction may be off.
    const double near = std::max(wave.radius(turn + turns), range - (turns + 1) * speed);
    const double far = std::min(wave.radius(turn + turns + 1), range - turns * speed);
    const bool too_late = wave.radius(turn + turns + 1) > range - rules::bot_radius;
    if (too_late || far - near <= best_overlap) continue;
    best_overlap = far - near;
    best = {direction_of(wave.source + heading * ((near + far) / 2) - muzzle), power, turn + turns};
  }
  return best;
}

}  // namespace epicycle
