// The terms of a battle.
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

struct GameType {
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  Field field;
  int rounds;
  std::size_t min_sides;
  std::size_t max_sides;
  /// The sides in each battle of a gauntlet or comparison.
  std::size_t usual_sides;
  /// The bots on each side; 0 if it is free.
  std::size_t team_size;
};

inline constexpr std::array<GameType, 4> game_types{{
    {"1v1", {800, 600}, 35, 2, 2, 2, 1},
    {"classic", {800, 600}, 35, 2, GameType::unlimited, 2, 0},
    {"melee", {1000, 1000}, 35, 3, GameType::unlimited, 10, 0},
    {"twinduel", {800, 800}, 75, 2, 2, 2, 2},
}};

struct Setup {
  std::string game_type = "1v1";
  Field field{};
  int rounds = 35;
  double gun_cooling_rate = 0.1;
  int max_inactivity_turns = 450;
  /// What the bots are told. The arena waits longer for a bot that is slow.
  int turn_timeout_us = 30'000;
  Server server = default_server;
  /// Whether every bot is asked for its debug graphics.
  bool drawings = false;
  /// Decides where the bots start.
  std::uint64_t seed = 1;
};

/// A seed for the part `index` of whatever `seed` is for, unrelated to those of the other parts.
inline std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  std::seed_seq mixer{seed, seed >> 32, index};
  std::array<std::uint32_t, 2> halves{};
  mixer.generate(halves.begin(), halves.end());
  return (std::uint64_t{halves[0]} << 32) | halves[1];
}

}  // namespace epicycle::arena
