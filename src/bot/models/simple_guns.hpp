// Where an enemy's gun that learns nothing would have aimed at us.
#pragma once

#include <algorithm>
#include <cmath>

#include "bot/learning/wave_model.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/circular.hpp"

namespace epicycle::simple_guns {

/// We, as the enemy saw us when it aimed.
inline const Moment& seen(const Wave& wave, const Situation& situation) {
  return situation.target.at(wave.turn - 1);
}

inline double error_of(const Wave& wave, const Situation& situation) {
  return to_degrees(situation.settings.danger.aim_error / wave.range) / std::abs(wave.unit);
}

inline Density aimed_at(double guess_factor, const Wave& wave, const Situation& situation) {
  return Density::around(guess_factor, error_of(wave, situation));
}

inline double lead_for(const Wave& wave, Vec2 velocity) {
  return to_degrees(std::asin(cross(wave.axis, velocity) / wave.speed)) / wave.unit;
}

inline double end_of_arc(const Field& field, const Wave& wave, const Moment& from,
                         double turn_rate) {
  Arc arc(from, turn_rate, field);
  arc.advance(wave.turn - from.turn);
  return wave.factor_of(intercept(arc, wave.source, wave.speed).position());
}

inline Density anywhere(const Wave& wave, const Situation& situation) {
  Density density;
  std::fill(&density[bin_of(wave.reach.low)], &density[bin_of(wave.reach.high)] + 1, 1.0F);
  density.blur(situation.settings.danger.edge_blur);
  density.normalise();
  return density;
}

inline Density head_on(const Wave& wave, const Situation& situation) {
  return aimed_at(0, wave, situation);
}

inline Density fire_assist(const Wave& wave, const Situation& situation) {
  return aimed_at(wave.factor_of(situation.target.at(wave.turn).position), wave, situation);
}

inline Density linear(const Wave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  return aimed_at(lead_for(wave, unit_vector(us.direction) * us.speed), wave, situation);
}

inline Density walled_linear(const Wave& wave, const Situation& situation) {
  return aimed_at(end_of_arc(situation.field, wave, seen(wave, situation), 0), wave, situation);
}

inline Density walled_circular(const Wave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  return aimed_at(end_of_arc(situation.field, wave, us, us.turn_rate), wave, situation);
}

inline Density mean_velocity(const Wave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  const Vec2 travel =
      us.position - situation.target.at(us.turn - situation.settings.danger.mean_turns).position;
  const Vec2 velocity = travel / std::max(length(travel) / rules::max_speed,
                                          1.0 * situation.settings.danger.mean_turns);
  return aimed_at(lead_for(wave, velocity), wave, situation);
}

/// We cannot tell where in its sweep the radar is, so each age of scan is as likely.
inline Density stale_circular(const Wave& wave, const Situation& situation) {
  Density density;
  for (int age = 1; age <= sweep_turns; ++age) {
    const Moment& us = situation.target.at(wave.turn - age);
    const double turned =
        relative_angle(us.direction - situation.target.at(us.turn - sweep_turns).direction);
    density.add(end_of_arc(situation.field, wave, us, turned / sweep_turns), 1);
  }
  density.blur(error_of(wave, situation));
  density.normalise();
  return density;
}

}  // namespace epicycle::simple_guns
