#include "arena/conformance/capture.hpp"

#include <set>
#include <sstream>

#include "api/protocol/codec.hpp"
#include "arena/read_gzip.hpp"

namespace epicycle::arena {
namespace {

/// What the reader knows of a bot's connection.
struct Connection {
  BotId id = the_observer;
  int round = 0;
  /// The turn of the tick that the bot's next intent answers.
  int turn = 0;
};

void read_handshake(const json& message, Setup& setup) {
  int major = 0;
  int minor = 0;
  char dot = 0;
  std::istringstream(message["version"].get<std::string>()) >> major >> dot >> minor;
  const std::pair version(major, minor);
  setup.server = version < std::pair(1, 2)   ? server_1_1
                 : version < std::pair(1, 4) ? server_1_3
                 : version < std::pair(1, 5) ? server_1_4
                                             : server_1_5;
}

void read_game_start(const json& message, Capture& capture) {
  const json& terms = message["gameSetup"];
  Setup& setup = capture.setup;
  setup.game_type = terms["gameType"];
  setup.field = {terms["arenaWidth"], terms["arenaHeight"]};
  setup.rounds = terms["numberOfRounds"];
  setup.gun_cooling_rate = terms["gunCoolingRate"];
  setup.max_inactivity_turns = terms["maxInactivityTurns"];
  setup.turn_timeout_us = terms["turnTimeout"];
  for (const json& bot : message["participants"]) {
    capture.participants.push_back({bot["id"], bot["name"], bot["version"],
                                    bot.value("isDroid", false), bot.value("teamId", 0),
                                    bot.value("teamName", ""), bot.value("teamVersion", "")});
  }
}

void read_from_server(const json& message, Connection& connection, Capture& capture) {
  static const std::set<std::string> replayed{
      "GameStartedEventForObserver", "TickEventForObserver",  "TickEventForBot",
      "RoundEndedEventForObserver",  "RoundEndedEventForBot", "GameEndedEventForObserver",
      "GameEndedEventForBot"};
  const std::string type = message["type"];
  if (type == "ServerHandshake") read_handshake(message, capture.setup);
  if (type == "GameStartedEventForObserver") read_game_start(message, capture);
  if (type == "GameStartedEventForBot") connection.id = message["myId"];
  if (type == "TickEventForBot") {
    connection = {connection.id, message["roundNumber"], message["turnNumber"]};
  }
  if (replayed.contains(type)) capture.messages[address_of(message, connection.id)] = message;
}

}  // namespace

Address address_of(const json& message, BotId receiver) {
  return {message.value("roundNumber", 0), message.value("turnNumber", 0), receiver,
          message["type"]};
}

const json* Capture::observed_tick(int round, int turn) const {
  const auto tick = messages.find({round, turn, the_observer, "TickEventForObserver"});
  return tick == messages.end() ? nullptr : &tick->second;
}

Capture read_capture(const std::filesystem::path& path) {
  Capture capture;
  std::map<std::string, Connection> connections;
  for (const json& line : read_json_lines(path)) {
    const json& message = line["message"];
    if (line["from"] == "server") {
      read_from_server(message, connections[line["to"]], capture);
    } else if (message["type"] == "BotIntent") {
      // The turn is counted up for each intent, since a fixture leaves out some of the ticks.
      Connection& bot = connections[line["from"]];
      capture.intents[{bot.round, bot.turn++, bot.id}] =
          std::get<Intent>(protocol::decode_bot_message(message.dump()));
    }
  }
  return capture;
}

}  // namespace epicycle::arena
