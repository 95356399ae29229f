#include "movement/simple_guns.hpp"

#include <cmath>

#include "tracking/predictor.hpp"

namespace epicycle {
namespace {

// Real guns differ from ours by a turn here and there, which comes to about this many units.
constexpr double aim_error = 10;
constexpr int mean_turns = 16;
// A radar at full rate comes round this often.
constexpr int sweep_turns = 8;

double lead(const Wave& wave, Vec2 velocity) {
  return to_degrees(std::asin(cross(wave.axis, velocity) / wave.speed)) / wave.unit;
}

double predicted(const Field& field, const Wave& wave, const Moment& seen, double turn_rate) {
  Arc arc(seen, turn_rate, field);
  arc.advance(wave.turn - seen.turn);
  return wave.factor_of(intercept(arc, wave.source, wave.speed).position());
}

double aim(DangerModel model, const Field& field, const History& us, const Wave& wave) {
  const Moment& seen = us.at(wave.turn - 1);
  switch (model) {
    case DangerModel::fire_assist:
      return wave.factor_of(us.at(wave.turn).position);
    case DangerModel::linear:
      return lead(wave, unit_vector(seen.direction) * seen.speed);
    case DangerModel::walled_linear:
      return predicted(field, wave, seen, 0);
    case DangerModel::circular:
      return predicted(field, wave, seen, seen.turn_rate);
    case DangerModel::mean_velocity: {
      const Vec2 travel = seen.position - us.at(seen.turn - mean_turns).position;
      return lead(wave, travel / std::max(length(travel) / rules::max_speed, 1.0 * mean_turns));
    }
    default:
      return 0;
  }
}

}  // namespace

Density simulate_gun(DangerModel model, const Field& field, const History& us, const Wave& wave) {
  double blur = to_degrees(aim_error / wave.range) / std::abs(wave.unit);
  Density density;
  if (model == DangerModel::random) {
    std::fill(&density[bin_of(wave.reach.low)], &density[bin_of(wave.reach.high)] + 1, 1.0F);
    blur = 0.1;
  } else if (model == DangerModel::stale_circular) {
    // We cannot tell where in its sweep the radar is, so each age of scan is as likely.
    for (int age = 1; age <= sweep_turns; ++age) {
      const Moment& seen = us.at(wave.turn - age);
      const double turned =
          relative_angle(seen.direction - us.at(seen.turn - sweep_turns).direction);
      density.add(predicted(field, wave, seen, turned / sweep_turns), 1);
    }
  } else {
    return Density::around(aim(model, field, us, wave), blur);
  }
  density.blur(blur);
  density.normalise();
  return density;
}

}  // namespace epicycle
