// The start of a real round of each kind of game, played when it is first wanted.
#pragma once

#include <algorithm>
#include <span>

#include "support/recorded_ticks.hpp"

namespace epicycle::fuzz {

/// By then guns have cooled, and bullets are in the air. No round is over so soon.
inline constexpr std::size_t busy_turn = 60;
inline constexpr int recorded_turns = 120;

inline const RecordedTicks& real_duel() {
  static const RecordedTicks duel = record_ticks({.rounds = 1}, 2, 1, recorded_turns);
  return duel;
}

inline const RecordedTicks& real_melee() {
  static const RecordedTicks melee = record_ticks(
      {.game_type = "melee", .field = {1000, 1000}, .rounds = 1}, 4, 1, recorded_turns);
  return melee;
}

inline const RecordedTicks& real_team_game() {
  static const RecordedTicks team_game = record_ticks(
      {.game_type = "twinduel", .field = {800, 800}, .rounds = 1}, 2, 2, recorded_turns);
  return team_game;
}

inline std::span<const Tick> ticks_of(const RecordedTicks& battle, std::size_t first,
                                      std::size_t count) {
  const auto rest = std::span(battle.ticks).subspan(std::min(first, battle.ticks.size()));
  return rest.first(std::min(count, rest.size()));
}

}  // namespace epicycle::fuzz
