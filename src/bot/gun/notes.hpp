// Writes down how a shot was aimed, for the replay page. No decision depends on these notes.
#pragma once

#include <string>
#include <string_view>

#include "api/game/shot_note.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// Returns the note of a shot by `gun`, without any aims yet.
inline ShotNote start_note(std::string_view gun, const Track& target) {
  return {std::string(gun),
          target.id,
          {{target.position, target.direction, target.steady_speed},
           target.scan_turn,
           target.turn_rate}};
}

/// Returns the note of a shot in `direction`, for which no other gun was asked.
inline ShotNote lone_note(std::string_view gun, const Track& target, double direction) {
  ShotNote note = start_note(gun, target);
  note.aims.push_back({note.gun, direction});
  return note;
}

}  // namespace epicycle
