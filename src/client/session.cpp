#include "client/session.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>
#include <boost/algorithm/string/replace.hpp>

#include "protocol/codec.hpp"

namespace epicycle::client {

Session::Reply Session::answer(std::string_view text) {
  if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("Received {}", printable(text));
  protocol::ServerMessage message;
  try {
    message = protocol::decode_server_message(text);
  } catch (const protocol::MalformedMessage& error) {
    spdlog::warn("Skipped a malformed message: {}", error.what());
  }
  return std::visit([this](const auto& content) { return this->handle(content); }, message);
}

std::string Session::printable(std::string_view text) const {
  std::string line(text);
  boost::replace_all(line, options_.secret, "***");
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

Session::Reply Session::handle(const protocol::ServerHandshake& handshake) {
  const Identity& identity = options_.identity;
  spdlog::info("Joining {} as {} {}", printable(handshake.name + " " + handshake.version),
               identity.name, identity.version);
  return protocol::encode(protocol::BotHandshake{handshake.session_id, options_.secret, identity});
}

// Servers up to 1.1.0 do not tell bots of an abort, so this may come in the middle of a game.
Session::Reply Session::handle(const Game& game) {
  if (game_) handle(protocol::GameAborted{});
  Game shown = game;
  shown.type = printable(game.type);
  game_.emplace(shown);
  console_ = {};
  bot_.start_game(game);
  return protocol::encode(protocol::BotReady{});
}

Session::Reply Session::handle(const Tick& tick) {
  if (!game_) return {};
  game_->record(tick);
  Intent intent = bot_.play(tick);
  console_.take_from(intent);
  if (ends_round(tick)) return {};
  console_.hand_to(intent);
  std::string reply = protocol::encode(intent, options_.identity.colors);
  spdlog::trace("Sending {}", reply);
  return reply;
}

Session::Reply Session::handle(const protocol::SkippedTurn& skipped) {
  if (game_) game_->record(skipped);
  return {};
}

Session::Reply Session::handle(const protocol::RoundEnded& ended) {
  if (game_) game_->record(ended);
  return {};
}

Session::Reply Session::handle(const protocol::GameEnded& ended) {
  if (game_) game_->record(ended);
  game_.reset();
  return {};
}

Session::Reply Session::handle(const protocol::GameAborted& /*aborted*/) {
  if (game_) spdlog::info("Game aborted");
  game_.reset();
  return {};
}

}  // namespace epicycle::client
