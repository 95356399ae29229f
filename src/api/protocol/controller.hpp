// The messages of a controller, which is a client that has an official server start a game and then
// watches it.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "api/protocol/messages.hpp"

namespace epicycle::protocol::controller {

/// A ListedBot is a bot that has joined the server.
struct ListedBot {
  std::string session_id{};
  std::string name{};
  std::string host{};
  int port = 0;
};

struct BotList {
  std::vector<ListedBot> bots{};
};

/// A Participant links a bot's id in the game to its session on the server.
struct Participant {
  BotId id = 0;
  std::string session_id{};
};

struct GameStarted {
  std::vector<Participant> participants{};
};

/// A Standing holds the results of one bot or team.
struct Standing {
  /// The id of the team, or of the bot if it has no team.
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

/// A message from the server to a controller. Ticks are not needed, and decode as Unknown.
using Message = std::variant<Unknown, ServerHandshake, BotList, GameStarted, RoundEnded, GameEnded,
                             GameAborted>;

/// Decodes a message from the server. Throws MalformedMessage.
Message decode(std::string_view text);
std::string encode_handshake(const std::string& session_id);
/// Encodes the request to start a game between `bots` with the settings of `game`. The id and
/// teammates in `game` are ignored.
std::string encode_start(const Game& game, const std::vector<ListedBot>& bots);
/// Encodes the request that a bot in the running game send its debug graphics.
std::string encode_debugging(BotId bot);

}  // namespace epicycle::protocol::controller
