#include "api/protocol/controller.hpp"

#include "api/protocol/fields.hpp"

namespace epicycle::protocol::controller {

void fields(auto& io, Is<ListedBot> auto& bot) {
  io.required("sessionId", bot.session_id);
  io.required("name", bot.name);
  io.required("host", bot.host);
  io.required("port", bot.port);
}

void fields(const Reader& io, BotList& list) { io.required("bots", list.bots); }

void fields(const Reader& io, Participant& participant) {
  io.required("id", participant.id);
  io.required("sessionId", participant.session_id);
}

void fields(const Reader& io, GameStarted& started) {
  io.required("participants", started.participants);
}

void fields(const Reader& io, Standing& standing) {
  io.required("id", standing.id);
  protocol::fields(io, standing.results);
}

void fields(const Reader& io, RoundEnded& ended) {
  io.required("roundNumber", ended.round);
  io.required("turnNumber", ended.turn);
  io.required("results", ended.standings);
}

void fields(const Reader& io, GameEnded& ended) { io.required("results", ended.standings); }

Message decode(std::string_view text) {
  const Document json = parse_message(text);
  const Reader message(json);
  const std::string type = message.type();
  if (type == "ServerHandshake") return std::get<ServerHandshake>(decode_server_message(text));
  if (type == "BotListUpdate") return read_as<BotList>(message);
  if (type == "GameStartedEventForObserver") return read_as<GameStarted>(message);
  if (type == "RoundEndedEventForObserver") return read_as<RoundEnded>(message);
  if (type == "GameEndedEventForObserver") return read_as<GameEnded>(message);
  if (type == "GameAbortedEvent") return GameAborted{};
  return Unknown{};
}

std::string encode_handshake(const std::string& session_id) {
  return write_message("ControllerHandshake", std::pair("sessionId", session_id),
                       std::pair("name", "Epicycle arena"), std::pair("version", "1"));
}

std::string encode_start(const Game& game, const std::vector<ListedBot>& bots) {
  return write_message("StartGame", std::pair("gameSetup", setup_of(game)),
                       std::pair("botAddresses", bots));
}

std::string encode_debugging(BotId bot) {
  return write_message("BotPolicyUpdate", std::pair("botId", bot),
                       std::pair("debuggingEnabled", true));
}

}  // namespace epicycle::protocol::controller
