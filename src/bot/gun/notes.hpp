// What the guns say of their shots. No decision depends on it.
#pragma once

#include <string_view>

#include "api/game/shot_note.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// The note of a gun that has yet to add its aims.
inline ShotNote start_note(std::string_view gun, const Track& target) {
  return {std::string(gun),
          target.id,
          {{target.position, target.direction, target.steady_speed},
           target.scan_turn,
           target.turn_rate}};
}

/// The note of a gun that was the only one asked.
inline ShotNote lone_note(std::string_view gun, const Track& target, double direction) {
  ShotNote note = start_note(gun, target);
  note.aims.push_back({note.gun, direction});
  return note;
}

inline ShotNote textbook_note(GunMode mode, Track target, double direction) {
  if (mode != GunMode::linear && mode != GunMode::head_on) {
    return lone_note("circular", target, direction);
  }
  target.turn_rate = 0;
  if (mode == GunMode::head_on) target.steady_speed = 0;
  return lone_note(mode == GunMode::linear ? "linear" : "head-on", target, direction);
}

}  // namespace epicycle
