// Those of our virtual guns that learn nothing. Each says how likely it believes a hit is at each
// guess factor.
#pragma once

#include <algorithm>

#include "bot/models/enemy_guns.hpp"
#include "bot/textbook/circular_gun.hpp"
#include "bot/waves/wave_model.hpp"

namespace epicycle::our_guns {

/// Aims as the textbook gun does.
inline Density circular(const LoggedWave& wave, const Situation& situation) {
  const Vec2 point = aim_point(situation.settings, situation.field, situation.own->enemy,
                               {wave.turn, wave.source, wave.power});
  return Density::around(wave.factor_of(point), wave.half_width());
}

// The next two forecasts are only read by the network, which was trained on these widths. So they
// do not follow the settings of the danger models that they resemble.

/// Expects the enemy anywhere that it can reach.
inline Density reach(const LoggedWave& wave, const Situation& /*situation*/) {
  constexpr double edge_blur = 0.1;
  return Density::over(wave.reach, edge_blur);
}

/// Expects the enemy to drive straight on until a wall stops it.
inline Density straight(const LoggedWave& wave, const Situation& situation) {
  constexpr double aim_error = 10;
  return Density::around(enemy_guns::end_of_line(wave, situation), wave.factors_across(aim_error));
}

/// Aims at an enemy that mirrors us through the centre of the field.
inline Density anti_mirror(const LoggedWave& wave, const Situation& situation) {
  const Vec2 far_corner{situation.field.width, situation.field.height};
  const double factor = wave.factor_of(far_corner - situation.own->destination);
  return Density::around(std::clamp(factor, wave.reach.low, wave.reach.high), wave.half_width());
}

}  // namespace epicycle::our_guns
