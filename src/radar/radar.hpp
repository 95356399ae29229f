#pragma once

#include "config/settings.hpp"
#include "epicycle/tick.hpp"
#include "tracking/track.hpp"

namespace epicycle {

/// The radar's turn rate for the next turn, on which we will be at `next_position`. It is never 0,
/// since only a turning radar sweeps. `target` may be null.
double radar_turn_rate(const RadarSettings& settings, const Tick& tick, Vec2 next_position,
                       const Track* target);

}  // namespace epicycle
