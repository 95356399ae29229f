// The danger models that learn nothing: where a simple enemy gun would have aimed at us. The rows
// of table.cpp say what each assumes.
#pragma once

#include <algorithm>
#include <cmath>

#include "bot/waves/wave_model.hpp"

namespace epicycle::enemy_guns {

inline const Setting<double> danger_aim_error(
    "danger.aim_error", 10, {1, 60},
    "Distance by which a real simple gun differs from our model of it.");

inline const Setting<int> danger_mean_turns("danger.mean_turns", 16, {1, 60},
                                            "Turns over which the `mean-velocity` model averages.");

inline const Setting<double> danger_edge_blur(
    "danger.edge_blur", 0.1, {0.01, 1},
    "Guess factors by which the `anywhere` model spills beyond our reach.");

/// Returns the target's motion, as the shooter saw it when it aimed.
inline const Moment& seen(const LoggedWave& wave, const Situation& situation) {
  return situation.target.at(wave.turn - 1);
}

/// Returns the guess factors by which a real gun may differ from our model of it.
inline double error_of(const LoggedWave& wave, const Situation& situation) {
  return wave.factors_across(situation.settings[danger_aim_error]);
}

inline Density aimed_at(double guess_factor, const LoggedWave& wave, const Situation& situation) {
  return Density::around(guess_factor, error_of(wave, situation));
}

/// Returns the guess factor that leads a target with this velocity, if it drives straight on.
inline double lead_for(const LoggedWave& wave, Vec2 velocity) {
  return to_degrees(std::asin(cross(wave.axis, velocity) / wave.speed)) / wave.degrees_per_factor;
}

/// Returns the guess factor at which circular targeting, with this turn rate, meets the bot.
inline double end_of_arc(const Field& field, const LoggedWave& wave, const Moment& from,
                         double turn_rate) {
  Arc arc(from, turn_rate, field);
  arc.advance(wave.turn - from.turn);
  return wave.factor_of(intercept(arc, wave.source, wave.speed).position());
}

/// Returns the guess factor at which a shot meets a target that drives straight on until a wall
/// stops it.
inline double end_of_line(const LoggedWave& wave, const Situation& situation) {
  return end_of_arc(situation.field, wave, seen(wave, situation), 0);
}

inline Density anywhere(const LoggedWave& wave, const Situation& situation) {
  return Density::over(wave.reach, situation.settings[danger_edge_blur]);
}

inline Density head_on(const LoggedWave& wave, const Situation& situation) {
  return aimed_at(0, wave, situation);
}

inline Density fire_assist(const LoggedWave& wave, const Situation& situation) {
  return aimed_at(wave.factor_of(situation.target.at(wave.turn).position), wave, situation);
}

inline Density linear(const LoggedWave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  return aimed_at(lead_for(wave, unit_vector(us.direction) * us.speed), wave, situation);
}

inline Density walled_linear(const LoggedWave& wave, const Situation& situation) {
  return aimed_at(end_of_line(wave, situation), wave, situation);
}

inline Density walled_circular(const LoggedWave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  return aimed_at(end_of_arc(situation.field, wave, us, us.turn_rate), wave, situation);
}

inline Density mean_velocity(const LoggedWave& wave, const Situation& situation) {
  const Moment& us = seen(wave, situation);
  const Vec2 travel =
      us.position - situation.target.at(us.turn - situation.settings[danger_mean_turns]).position;
  const Vec2 velocity = travel / std::max(length(travel) / rules::max_speed,
                                          1.0 * situation.settings[danger_mean_turns]);
  return aimed_at(lead_for(wave, velocity), wave, situation);
}

/// We cannot tell where in its sweep the enemy's spinning radar is, so each age of scan is as
/// likely.
inline Density stale_circular(const LoggedWave& wave, const Situation& situation) {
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

}  // namespace epicycle::enemy_guns
