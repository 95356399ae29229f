// The types of the messages between a bot and a server. Game, Tick and Intent are messages too.
#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/notice.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::protocol {

struct ServerHandshake {
  std::string session_id{};
  std::string name{};
  std::string version{};
  /// The server's `behaviorVersion`, which the client copies into `Game::behavior_version`.
  int behavior_version = 1;
  std::vector<std::string> game_types{};
};

/// The handshake's schema allows this many characters in the name of a bot or team.
inline constexpr std::size_t max_name_length = 30;

struct BotHandshake {
  std::string session_id{};
  std::string secret{};
  Identity identity{};
};

using notice::GameAborted;
using notice::GameEnded;
using notice::Results;
using notice::RoundEnded;
using notice::RoundStarted;
using notice::SkippedTurn;

struct BotReady {};

/// Unknown stands for a well-formed message of a type that we do not use. Servers keep adding
/// types.
struct Unknown {};

using ServerMessage = std::variant<Unknown, ServerHandshake, Game, RoundStarted, Tick, SkippedTurn,
                                   RoundEnded, GameEnded, GameAborted>;
using BotMessage = std::variant<Unknown, BotHandshake, BotReady, Intent>;

}  // namespace epicycle::protocol
