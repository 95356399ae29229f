// The JSON form of each type that appears in more than one message.
//
// A type's form is declared once, as a function `fields(io, value)` that names its members. Called
// with a Reader, that function decodes the value, and called with a Writer, it encodes it.
#pragma once

#include <concepts>
#include <string>
#include <type_traits>

#include "api/protocol/codec.hpp"
#include "api/protocol/messages.hpp"
#include "api/protocol/reader.hpp"
#include "api/protocol/writer.hpp"

namespace epicycle::protocol {

/// Matches `T` and `const T`, so that one `fields` function serves for both reading and writing.
template <class Value, class T>
concept Is = std::same_as<std::remove_const_t<Value>, T>;

/// A GameSetup is the part of a Game that is the same for all bots, as the server sends it.
struct GameSetup {
  std::string type{};
  int width = 0;
  int height = 0;
  int rounds = 0;
  double gun_cooling_rate = 0;
  int max_inactivity_turns = 0;
  int turn_timeout_us = 0;
  int ready_timeout_us = Game{}.ready_timeout_us;
};

inline GameSetup setup_of(const Game& game) {
  return {.type = game.type,
          .width = static_cast<int>(game.field.width),
          .height = static_cast<int>(game.field.height),
          .rounds = game.rounds,
          .gun_cooling_rate = game.gun_cooling_rate,
          .max_inactivity_turns = game.max_inactivity_turns,
          .turn_timeout_us = game.turn_timeout_us,
          .ready_timeout_us = game.ready_timeout_us};
}

void fields(auto& io, Is<GameSetup> auto& setup) {
  io.optional("gameType", setup.type);
  io.required("arenaWidth", setup.width);
  io.required("arenaHeight", setup.height);
  io.required("numberOfRounds", setup.rounds);
  io.required("gunCoolingRate", setup.gun_cooling_rate);
  io.required("maxInactivityTurns", setup.max_inactivity_turns);
  io.required("turnTimeout", setup.turn_timeout_us);
  io.constant("minNumberOfParticipants", 2);
  io.optional("readyTimeout", setup.ready_timeout_us);
  io.constant("defaultTurnsPerSecond", -1);
  for (const char* lock :
       {"isArenaWidthLocked", "isArenaHeightLocked", "isMinNumberOfParticipantsLocked",
        "isMaxNumberOfParticipantsLocked", "isNumberOfRoundsLocked", "isGunCoolingRateLocked",
        "isMaxInactivityTurnsLocked", "isTurnTimeoutLocked", "isReadyTimeoutLocked"}) {
    io.constant(lock, false);
  }
}

void fields(auto& io, Is<Results> auto& results) {
  io.required("rank", results.rank);
  io.required("totalScore", results.total);
  io.optional("survival", results.survival);
  io.optional("lastSurvivorBonus", results.last_survivor_bonus);
  io.optional("bulletDamage", results.bullet_damage);
  io.optional("bulletKillBonus", results.bullet_kill_bonus);
  io.optional("ramDamage", results.ram_damage);
  io.optional("ramKillBonus", results.ram_kill_bonus);
  io.optional("firstPlaces", results.first_places);
  io.optional("secondPlaces", results.second_places);
  io.optional("thirdPlaces", results.third_places);
}

/// A position has no JSON object of its own: `x` and `y` are members of the bot or bullet.
void position_fields(auto& io, Is<Vec2> auto& position) {
  io.required("x", position.x);
  io.required("y", position.y);
}

void motion_fields(auto& io, auto& motion) {
  position_fields(io, motion.position);
  io.required("direction", motion.direction);
  io.required("speed", motion.speed);
}

void fields(auto& io, Is<BotState> auto& state) {
  motion_fields(io, state);
  io.required("energy", state.energy);
  io.required("gunDirection", state.gun_direction);
  io.required("radarDirection", state.radar_direction);
  io.required("gunHeat", state.gun_heat);
  io.required("enemyCount", state.enemy_count);
  io.optional("radarSweep", state.radar_sweep);
  io.optional("turnRate", state.turn_rate);
  io.optional("gunTurnRate", state.gun_turn_rate);
  io.optional("radarTurnRate", state.radar_turn_rate);
  io.optional("isDroid", state.is_droid);
  io.optional("isDebuggingEnabled", state.is_debugging);
}

void fields(auto& io, Is<Bullet> auto& bullet) {
  io.required("bulletId", bullet.id);
  io.required("ownerId", bullet.owner);
  io.required("power", bullet.power);
  position_fields(io, bullet.position);
  io.required("direction", bullet.direction);
}

/// The caller handles the peer, which is `senderId` or `receiverId` according to the direction.
void fields(auto& io, Is<TeamMessage> auto& message) {
  io.required("messageType", message.type);
  io.required("message", message.text);
}

void fields(auto& io, Is<Colors> auto& colors) {
  io.optional("bodyColor", colors.body);
  io.optional("turretColor", colors.turret);
  io.optional("gunColor", colors.gun);
  io.optional("radarColor", colors.radar);
  io.optional("tracksColor", colors.tracks);
  io.optional("bulletColor", colors.bullet);
  io.optional("scanColor", colors.scan);
}

}  // namespace epicycle::protocol
