// The messages of a controller, which tells an official server to start a game and watches it.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "api/protocol/messages.hpp"

namespace epicycle::protocol::controller {

/// A bot that has joined the server.
struct ListedBot {
  std::string session_id{};
  std::string name{};
  std::string host{};
  int port = 0;
};

struct BotList {
  std::vector<ListedBot> bots{};
};

struct Participant {
  BotId id = 0;
  std::string session_id{};
};

struct GameStarted {
  std::vector<Participant> participants{};
};

struct Standing {
  /// A lone bot's id, or a team's.
  int id = 0;
  Results results{};
};

struct RoundEnded {
  int round = 0;
  int turn = 0;
  std::vector<Standing> standings{};
};

struct GameEnded {
  std::vector<Standing> standings{};
};

/// Ticks are among the Unknown.
using Message = std::variant<Unknown, ServerHandshake, BotList, GameStarted, RoundEnded, GameEnded,
                             GameAborted>;

/// Throws MalformedMessage.
Message decode(std::string_view text);
std::string encode_handshake(const std::string& session_id);
/// Starts a game on the terms of `game`, whose id and teammates mean nothing here.
std::string encode_start(const Game& game, const std::vector<ListedBot>& bots);
/// Asks a bot in the running game for its debug graphics.
std::string encode_debugging(BotId bot);

}  // namespace epicycle::protocol::controller
