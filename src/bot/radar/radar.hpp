// Turns the radar: a lock on one enemy, a sweep to and fro over several, or a full spin.
#pragma once

#include <span>

#include "bot/tracking/track.hpp"

namespace epicycle {

enum class RadarMode { automatic, spin, lock };

inline const Setting<RadarMode> radar_mode(
    "radar.mode", {"auto", "spin", "lock"},
    "`spin` turns at full rate; `lock` stays on the target, and finds it again if lost; `auto` "
    "locks on a single enemy and otherwise turns the short way to the one that it has not seen for "
    "longest.",
    Tag::everyday);

/// Returns the radar's turn rate for the next turn. It is never 0, since only a turning radar
/// scans. `targets` are the bots to keep fresh, and there are none while another bot has yet to be
/// found. `target` is the enemy that we fight, or null, and only the mode `lock` goes by it.
double radar_turn_rate(const Settings& settings, const Tick& tick, std::span<const Track> targets,
                       const Track* target);

}  // namespace epicycle
