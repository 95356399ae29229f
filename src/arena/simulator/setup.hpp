// The terms of a battle.
#pragma once

#include <cstdint>
#include <string>

#include "arena/simulator/server.hpp"
#include "epicycle/rules.hpp"

namespace epicycle::arena {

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

}  // namespace epicycle::arena
