// The versions of the official server, as far as their rules differ.
#pragma once

#include <array>
#include <string_view>

#include "game/message_limits.hpp"

namespace epicycle::arena {

/// How survival is scored. The values are those of the handshake's `behaviorVersion`.
enum class Scoring { per_turn = 1, per_opponent = 2 };

struct Server {
  std::string_view version;
  Scoring scoring = Scoring::per_turn;
  /// Whether `BotDeathEvent` reaches bots.
  bool reports_deaths = false;
  /// Whether a game's start tells a bot its name and those of its teammates.
  bool names_bots = false;
  MessageLimits messages = message_limits(static_cast<int>(scoring));
};

inline constexpr Server server_1_1{.version = "1.1"};
inline constexpr Server server_1_3{.version = "1.3", .reports_deaths = true};
inline constexpr Server server_1_4{
    .version = "1.4", .scoring = Scoring::per_opponent, .reports_deaths = true, .names_bots = true};

inline constexpr std::array servers{server_1_1, server_1_3, server_1_4};

}  // namespace epicycle::arena
