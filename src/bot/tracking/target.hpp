#pragma once

#include <span>

#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// The enemy to fight: the nearest one whose track is fresh, with a bias to the `current` one so
/// that the gun does not turn to and fro. Null if there are no tracks.
const Track* choose_target(const GunSettings& settings, std::span<const Track> tracks,
                           const Tick& tick, BotId current);

}  // namespace epicycle
