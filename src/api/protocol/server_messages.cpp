// Encodes and decodes the messages that a server sends to a bot.
#include "api/protocol/codec.hpp"
#include "api/protocol/events.hpp"
#include "api/protocol/fields.hpp"

namespace epicycle::protocol {

/// GameStarted is a Game in the shape in which the server sends it.
struct GameStarted {
  BotId my_id = 0;
  std::vector<BotId> teammates{};
  GameSetup setup{};
  std::optional<std::vector<BotName>> names{};
};

void fields(auto& io, Is<ServerHandshake> auto& handshake) {
  io.required("sessionId", handshake.session_id);
  io.optional("name", handshake.name);
  io.optional("version", handshake.version);
  io.optional("behaviorVersion", handshake.behavior_version);
  io.optional("gameTypes", handshake.game_types);
  io.constant("variant", "Tank Royale");
}

void fields(auto& io, Is<BotName> auto& bot) {
  io.optional("botId", bot.id);
  io.optional("name", bot.name);
}

void fields(auto& io, Is<GameStarted> auto& started) {
  io.required("myId", started.my_id);
  io.optional("teammateIds", started.teammates);
  io.required("gameSetup", started.setup);
  io.optional("botNames", started.names);
}

void fields(auto& io, Is<RoundStarted> auto& started) { io.required("roundNumber", started.round); }

/// The caller handles a tick's events, which the server sends as one list of mixed kinds.
void fields(auto& io, Is<Tick> auto& tick) {
  io.required("roundNumber", tick.round);
  io.required("turnNumber", tick.turn);
  io.required("botState", tick.self);
  io.optional("bulletStates", tick.bullets);
}

void fields(auto& io, Is<SkippedTurn> auto& skipped) { io.required("turnNumber", skipped.turn); }

void fields(auto& io, Is<RoundEnded> auto& ended) {
  io.required("roundNumber", ended.round);
  io.required("turnNumber", ended.turn);
  io.optional("results", ended.results);
}

void fields(auto& io, Is<GameEnded> auto& ended) {
  io.required("numberOfRounds", ended.rounds);
  io.required("results", ended.results);
}

namespace {

Game read_game(const Reader& message) {
  const auto [my_id, teammates, setup, names] = read_as<GameStarted>(message);
  if (std::min(setup.width, setup.height) < 2 * rules::bot_radius) {
    throw MalformedMessage("its arena has no room for a bot");
  }
  // These bounds are far beyond what a server allows, which is 5000 a side and cooling rates from
  // 0.1 to 3.
  if (std::max(setup.width, setup.height) > 50'000)
    throw MalformedMessage("its arena is too large");
  if (setup.gun_cooling_rate < 0.001 || setup.gun_cooling_rate > 1000) {
    throw MalformedMessage("its gun cooling rate is absurd");
  }
  return {.my_id = my_id,
          .teammates = teammates,
          .type = setup.type,
          .field = {static_cast<double>(setup.width), static_cast<double>(setup.height)},
          .rounds = setup.rounds,
          .gun_cooling_rate = setup.gun_cooling_rate,
          .max_inactivity_turns = setup.max_inactivity_turns,
          .turn_timeout_us = setup.turn_timeout_us,
          .ready_timeout_us = setup.ready_timeout_us,
          .names = names.value_or(std::vector<BotName>())};
}

}  // namespace

ServerMessage decode_server_message(std::string_view text) {
  const Document json = parse_message(text);
  const Reader message(json);
  const std::string type = message.type();
  if (type == "TickEventForBot") {
    return read_as(message, Tick{.events = read_events(message.list("events"))});
  }
  if (type == "ServerHandshake") return read_as<ServerHandshake>(message);
  if (type == "GameStartedEventForBot") return read_game(message);
  if (type == "RoundStartedEvent") return read_as<RoundStarted>(message);
  if (type == "SkippedTurnEvent") return read_as<SkippedTurn>(message);
  if (type == "RoundEndedEventForBot") return read_as<RoundEnded>(message);
  if (type == "GameEndedEventForBot") return read_as<GameEnded>(message);
  if (type == "GameAbortedEvent") return GameAborted{};
  return Unknown{};
}

std::string encode(const ServerHandshake& handshake) {
  return write_message("ServerHandshake", handshake);
}

std::string encode(const Game& game) {
  GameStarted started{game.my_id, game.teammates, setup_of(game)};
  if (!game.names.empty()) started.names = game.names;
  return write_message("GameStartedEventForBot", started);
}

std::string encode(const SkippedTurn& skipped) {
  return write_message("SkippedTurnEvent", skipped);
}

std::string encode(const RoundStarted& started) {
  return write_message("RoundStartedEvent", started);
}

std::string encode(const Tick& tick, BotId receiver) {
  Writer message("TickEventForBot");
  fields(message, tick);
  message.list("events", [&] { write_events(message, tick.events, tick.turn, receiver); });
  return std::move(message).finish();
}

std::string encode(const RoundEnded& ended) {
  return write_message("RoundEndedEventForBot", ended);
}

std::string encode(const GameEnded& ended) { return write_message("GameEndedEventForBot", ended); }

}  // namespace epicycle::protocol
