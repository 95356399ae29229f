// The JSON form of a `ShotNote`, which our recordings add to the shot's BulletFiredEvent. The
// official programs ignore members that they do not know, so they still read these recordings.
#pragma once

#include "api/game/shot_note.hpp"
#include "api/protocol/fields.hpp"

namespace epicycle::protocol {

inline constexpr const char* note_key = "shotNote";

void fields(auto& io, Is<GunAim> auto& aim) {
  io.required("gun", aim.gun);
  io.required("direction", aim.direction);
}

void fields(auto& io, Is<ArcForecast> auto& forecast) {
  io.required("turnNumber", forecast.turn);
  motion_fields(io, forecast);
  io.required("turnRate", forecast.turn_rate);
}

void fields(auto& io, Is<ShotNote> auto& note) {
  io.required("gun", note.gun);
  io.required("targetId", note.target);
  io.required("forecast", note.forecast);
  io.required("aims", note.aims);
}

}  // namespace epicycle::protocol
