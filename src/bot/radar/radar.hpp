#pragma once

#include <span>

#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// The radar's turn rate for the next turn. It is never 0, since only a turning radar sweeps.
/// `targets` is the bots that it is to keep fresh, and is empty while there are others to be found.
/// `target` may be null.
double radar_turn_rate(const RadarSettings& settings, const Tick& tick,
                       std::span<const Track> targets, const Track* target);

}  // namespace epicycle
