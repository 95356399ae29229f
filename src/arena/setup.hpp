// The terms of a battle.
#pragma once

#include <cstdint>
#include <string>

#include "epicycle/rules.hpp"

namespace epicycle::arena {

/// How survival is scored. The values are those of the handshake's `behaviorVersion`.
enum class Scoring { per_turn = 1, per_opponent = 2 };

struct Setup {
  std::string game_type = "1v1";
  Field field{};
  int rounds = 35;
  double gun_cooling_rate = 0.1;
  int max_inactivity_turns = 450;
  /// What the bots are told. The arena plays in lockstep, so nobody ever misses a turn in it.
  int turn_timeout_us = 30'000;
  Scoring scoring = Scoring::per_turn;
  /// Whether bots are told of deaths, as they are from server 1.2.0 on.
  bool reports_deaths = false;
  /// Whether every bot is asked for its debug graphics.
  bool drawings = false;
  /// Decides where the bots start.
  std::uint64_t seed = 1;
};

}  // namespace epicycle::arena
