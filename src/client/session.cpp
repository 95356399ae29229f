#include "client/session.hpp"

#include <cstdint>
#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/codec.hpp"

namespace epicycle::client {
namespace {

constexpr std::size_t max_printed_bytes = std::size_t{16} << 10;

/// How many turns the server's threads may put a tick out of order.
constexpr int max_overtaking_turns = 3;

}  // namespace

void Session::take(std::string_view text) {
  trace("Received", text);
  protocol::ServerMessage message;
  try {
    message = protocol::decode_server_message(text);
  } catch (const protocol::MalformedMessage& error) {
    spdlog::warn("Skipped a malformed message: {}", error.what());
  }
  std::visit([this](const auto& content) { this->handle(content); }, message);
}

std::optional<std::string> Session::next_reply() {
  if (owed_handshake_) return std::exchange(owed_handshake_, {});
  if (!game_) return {};
  if (std::exchange(game_->owes_ready, false)) return protocol::encode(protocol::BotReady{});
  if (!game_->owed_intent) return {};
  game_->console.hand_to(*game_->owed_intent);
  std::string reply = protocol::encode(*game_->owed_intent, options_.identity.colors);
  game_->owed_intent.reset();
  trace("Sending", reply);
  return reply;
}

std::string Session::printable(std::string_view text) const {
  const std::string& secret = options_.secret;
  std::string line;
  while (!text.empty() && line.size() < max_printed_bytes) {
    if (!secret.empty() && text.starts_with(secret)) {
      line += "***";
      text.remove_prefix(secret.size());
    } else {
      line += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
      text.remove_prefix(1);
    }
  }
  return text.empty() ? line : line + "...";
}

void Session::trace(const char* verb, std::string_view message) const {
  if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("{} {}", verb, printable(message));
}

bool Session::Moment::is_just_before(Moment later) const {
  const std::int64_t rounds = std::int64_t{later.round} - round;
  const std::int64_t turns = std::int64_t{later.turn} - (rounds == 0 ? turn : 0);
  return (rounds == 0 || rounds == 1) && turns > 0 && turns <= max_overtaking_turns;
}

void Session::handle(const protocol::ServerHandshake& handshake) {
  const Identity& identity = options_.identity;
  spdlog::info("Joining {} as {} {}", printable(handshake.name + " " + handshake.version),
               identity.name, identity.version);
  has_joined_ = true;
  behavior_version_ = handshake.behavior_version;
  owed_handshake_ =
      protocol::encode(protocol::BotHandshake{handshake.session_id, options_.secret, identity});
}

// Servers up to 1.1.0 do not tell bots of an abort, so this may come in the middle of a game.
void Session::handle(Game game) {
  handle(protocol::GameAborted{});
  game.behavior_version = behavior_version_;
  Game shown = game;
  shown.type = printable(game.type);
  game_ = Playing{.log = GameLog(shown)};
  bot_.start_game(game);
}

void Session::handle(const Tick& tick) {
  if (!game_) return;
  game_->log.record(tick);
  Intent intent = bot_.play(tick);
  game_->console.take_from(intent);

  // Each tick is held only against the one before, so a false number costs at most one answer.
  const Moment now{tick.round, tick.turn};
  const std::optional<Moment> previous = std::exchange(game_->previous_tick, now);
  if (previous && now.is_just_before(*previous)) return;
  if (ends_round(tick) || now == game_->round_end) {
    game_->owed_intent.reset();
  } else {
    game_->owed_intent = std::move(intent);
    game_->owed_round = tick.round;
  }
}

void Session::handle(const protocol::SkippedTurn& skipped) {
  if (game_) game_->log.record(skipped);
}

// The last tick of a round in which all are disabled does not show that it is the last.
void Session::handle(const protocol::RoundEnded& ended) {
  if (!game_) return;
  game_->log.record(ended);
  game_->round_end = {ended.round, ended.turn};
  if (game_->owed_round == ended.round) game_->owed_intent.reset();
}

void Session::handle(const protocol::GameEnded& ended) {
  if (game_) game_->log.record(ended);
  game_.reset();
}

void Session::handle(const protocol::GameAborted& /*aborted*/) {
  if (game_) spdlog::info("Game aborted");
  game_.reset();
}

}  // namespace epicycle::client
