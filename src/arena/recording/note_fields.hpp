// What our recordings add to the official format: a `ShotNote` in a shot's BulletFiredEvent, and a
// `Conduct` in a bot's state. The official programs ignore members that they do not know, so they
// still read these recordings.
#pragma once

#include "api/game/shot_note.hpp"
#include "api/protocol/fields.hpp"

namespace epicycle::protocol {

inline constexpr const char* note_key = "shotNote";
inline constexpr const char* skipped_key = "hasSkippedTurn";
inline constexpr const char* departure_key = "departure";

void fields(auto& io, Is<GunAim> auto& aim) {
  io.required("gun", aim.gun);
  io.required("direction", aim.direction);
}

void fields(auto& io, Is<ArcForecast> auto& forecast) {
  io.required("turnNumber", forecast.turn);
  motion_fields(io, forecast);
  io.required("turnRate", forecast.turn_rate);
}

void fields(auto& io, Is<AimShifts> auto& shifts) {
  io.required("shadows", shifts.shadows);
  io.required("reach", shifts.reach);
  io.required("jitter", shifts.jitter);
  io.required("turning", shifts.turning);
}

void fields(auto& io, Is<ShotNote> auto& note) {
  io.required("gun", note.gun);
  io.required("targetId", note.target);
  io.required("forecast", note.forecast);
  io.required("aims", note.aims);
  io.optional("shifts", note.shifts);
}

}  // namespace epicycle::protocol
