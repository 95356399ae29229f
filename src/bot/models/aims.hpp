// Those of our guns that learn nothing.
#pragma once

#include <algorithm>

#include "bot/gun/circular_gun.hpp"
#include "bot/learning/wave_model.hpp"

namespace epicycle::aims {

inline Density nothing(const Wave& /*wave*/, const Situation& /*situation*/) { return {}; }

inline Density circular(const Wave& wave, const Situation& situation) {
  const Vec2 point = aim_point(situation.settings.gun, situation.field, situation.own->enemy,
                               {wave.turn, wave.source, wave.power});
  return Density::around(wave.factor_of(point), wave.half_width());
}

inline Density anti_mirror(const Wave& wave, const Situation& situation) {
  const Vec2 far_corner{situation.field.width, situation.field.height};
  const double factor = wave.factor_of(far_corner - situation.own->destination);
  return Density::around(std::clamp(factor, wave.reach.low, wave.reach.high), wave.half_width());
}

/// All angles are as good, so the belief is broad, and shadows decide within it.
inline Density random(const Wave& wave, const Situation& situation) {
  return Density::around(situation.own->random.uniform(wave.reach.low, wave.reach.high),
                         situation.settings.gun.random_spread);
}

}  // namespace epicycle::aims
