// What must be chosen before a battle: the game type, the field, the rounds, the server's rules and
// the seed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <string>
#include <string_view>

#include "arena/simulator/server.hpp"
#include "epicycle/rules.hpp"

namespace epicycle::arena {

/// A kind of game, with the field and the number of rounds that the Rumble uses for it.
struct GameType {
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  Field field;
  int rounds;
  std::size_t min_sides;
  std::size_t max_sides;
  /// The number of sides in each battle of a gauntlet, comparison or league.
  std::size_t usual_sides;
  /// The number of bots on each side, or 0 if a side may have any number.
  std::size_t team_size;
};

inline constexpr std::array<GameType, 4> game_types{{
    {"1v1", {800, 600}, 35, 2, 2, 2, 1},
    {"classic", {800, 600}, 35, 2, GameType::unlimited, 2, 0},
    {"melee", {1000, 1000}, 35, 3, GameType::unlimited, 10, 0},
    {"twinduel", {800, 800}, 75, 2, 2, 2, 2},
}};

/// The parameters of one battle.
struct Setup {
  std::string game_type = "1v1";
  Field field{};
  int rounds = 35;
  double gun_cooling_rate = 0.1;
  int max_inactivity_turns = 450;
  /// The turn timeout that the bots are told. The arena itself waits longer for a slow bot.
  int turn_timeout_us = 30'000;
  Server server = default_server;
  /// Whether every bot is asked for its debug graphics.
  bool drawings = false;
  /// Whether each side's result gets a `PlayTally`, which slows the simplest bots' battles.
  bool tallies_play = false;
  /// The seed from which the bots' starting positions are drawn.
  std::uint64_t seed = 1;
};

/// Returns a seed for the part `index` of whatever `seed` is for, such as one side of a battle. The
/// seeds of different parts are unrelated.
inline std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  std::seed_seq mixer{seed, seed >> 32, index};
  std::array<std::uint32_t, 2> halves{};
  mixer.generate(halves.begin(), halves.end());
  return (std::uint64_t{halves[0]} << 32) | halves[1];
}

}  // namespace epicycle::arena
