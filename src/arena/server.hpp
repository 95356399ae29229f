// The versions of the official server, as far as their rules differ.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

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
  /// Team messages, for a bot and turn.
  std::size_t max_messages = 5;
  std::size_t max_message_bytes = 4096;
  std::size_t max_bytes_of_messages = max_messages * max_message_bytes;
  /// Whether a bad team message closes its sender's socket. If not, it is only dropped.
  bool polices_messages = false;
};

inline constexpr Server server_1_1{.version = "1.1"};
inline constexpr Server server_1_3{.version = "1.3", .reports_deaths = true};
inline constexpr Server server_1_4{.version = "1.4",
                                   .scoring = Scoring::per_opponent,
                                   .reports_deaths = true,
                                   .names_bots = true,
                                   .max_messages = 64,
                                   .max_message_bytes = std::size_t{48} << 10,
                                   .max_bytes_of_messages = std::size_t{256} << 10,
                                   .polices_messages = true};

inline constexpr std::array servers{server_1_1, server_1_3, server_1_4};

}  // namespace epicycle::arena
