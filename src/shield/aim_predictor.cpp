#include "shield/aim_predictor.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {

bool AimPredictor::agree(double a, double b) const {
  return std::abs(relative_angle(a - b)) < settings_.aim_tolerance;
}

AimPredictor::Bearings AimPredictor::bearings(const Enemy& enemy, const Wave& wave) {
  const History& path = enemy.outgoing().history();
  const Moment& aiming = path.at(wave.turn - 1);
  const Moment& firing = path.at(wave.turn);
  const Vec2 us = enemy.incoming().history().at(wave.turn - 1).position;
  const auto from = [&](Vec2 point) { return direction_of(us - point); };
  return {
      from(aiming.position),
      from(firing.position),
      // From where it guessed that it would be: on its course, or turning first as classic bots do.
      from(aiming.position + unit_vector(aiming.direction) * aiming.speed),
      from(aiming.position + unit_vector(firing.direction) * firing.speed),
      // With a gun that the body's turn carries along.
      from(aiming.position) + firing.turn_rate,
  };
}

double AimPredictor::predict(const Bearings& bearings) const {
  return bearings[static_cast<std::size_t>(std::ranges::max_element(records_) - records_.begin())];
}

void AimPredictor::confirm(const Bearings& bearings, double direction) {
  for (std::size_t rule = 0; rule < rule_count; ++rule) {
    records_[rule] =
        records_[rule] * settings_.aim_retention + (agree(bearings[rule], direction) ? 1 : 0);
  }
}

void AimPredictor::refute(const Bearings& bearings, double direction) {
  for (std::size_t rule = 0; rule < rule_count; ++rule) {
    if (agree(bearings[rule], direction)) --records_[rule];
  }
}

}  // namespace epicycle
