#include "api/client/session.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "api/game/orders.hpp"
#include "api/protocol/codec.hpp"

namespace epicycle::client {
namespace {

constexpr std::size_t max_printed_bytes = std::size_t{16} << 10;

}  // namespace

void Session::take(std::string_view text) {
  if (is_leaving_) return;
  trace("Received", text);
  protocol::ServerMessage message;
  try {
    message = protocol::decode_server_message(text);
  } catch (const protocol::MalformedMessage& error) {
    spdlog::warn("Skipped a malformed message: {}", error.what());
  }
  if (const Tick* tick = std::get_if<Tick>(&message); tick != nullptr && game_) {
    if (take_as_repeat({tick->round, tick->turn}, text)) return;
  }
  std::visit([this](auto& content) { this->handle(std::move(content)); }, message);
  is_leaving_ = bot_.take_request_to_leave();
}

void Session::end(const std::string& reason) {
  if (!has_joined_) return;
  handle(protocol::GameAborted{});
  bot_.on_disconnected({reason});
  is_leaving_ = bot_.take_request_to_leave() || is_leaving_;
}

std::optional<std::string> Session::next_reply() {
  if (owed_handshake_) return std::exchange(owed_handshake_, {});
  if (!game_) return {};
  if (std::exchange(game_->owes_ready, false)) return protocol::encode(protocol::BotReady{});
  if (!game_->owed_intent) return {};
  // The options are the caller's, who may change their colours while we play.
  Colors colors = game_->colors.value_or(options_.identity.colors);
  warn_of(protocol::mend(colors));
  game_->console.hand_to(*game_->owed_intent);
  std::string reply = protocol::encode(*game_->owed_intent, colors);
  game_->newest_orders = orders_of(*std::exchange(game_->owed_intent, std::nullopt));
  game_->has_spare_time = true;
  trace("Sending", reply);
  return reply;
}

void Session::use_spare_time() {
  if (is_leaving_ || !game_ || !std::exchange(game_->has_spare_time, false)) return;
  bot_.on_spare_time();
  is_leaving_ = bot_.take_request_to_leave();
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

bool Session::take_as_repeat(TickTime time, std::string_view text) {
  const std::size_t hash = std::hash<std::string_view>()(text);
  if (std::ranges::count(game_->recent_ticks, hash) == 0) {
    game_->recent_ticks.push_back(hash);
    return false;
  }
  if (time != game_->newest_tick) return is_overtaken(time);
  if (!game_->owed_intent) game_->owed_intent = game_->newest_orders;
  return true;
}

// The server's threads put a tick only a few turns out of order. If one is further behind, it is
// the newest tick's number that was false, and this one is played as the newest.
bool Session::is_overtaken(TickTime time) const {
  return game_->newest_tick && time.is_just_before(*game_->newest_tick);
}

void Session::trace(const char* verb, std::string_view message) const {
  if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("{} {}", verb, printable(message));
}

void Session::warn_of(const protocol::Faults& faults) {
  for (const protocol::Fault& fault : faults) {
    if (!game_->kinds_warned_of.insert(fault.kind).second) continue;
    const std::string line =
        printable(fmt::format("Mistake in an intent: {}; {}", fault.text(), fault.remedy));
    spdlog::warn("{}", line);
    game_->console.take_from({.std_err = line + '\n'});
  }
}

void Session::handle(const protocol::ServerHandshake& handshake) {
  Identity identity = options_.identity;
  protocol::mend(identity);  // `run_client` has warned of its faults.
  spdlog::info("Joining {} as {} {}", printable(handshake.name + " " + handshake.version),
               identity.name, identity.version);
  behavior_version_ = handshake.behavior_version;
  owed_handshake_ =
      protocol::encode(protocol::BotHandshake{handshake.session_id, options_.secret, identity});
  if (!std::exchange(has_joined_, true)) bot_.on_connected({handshake.name, handshake.version});
}

// Servers up to 1.1.0 do not tell bots of an abort, so this may come in the middle of a game.
void Session::handle(Game game) {
  handle(protocol::GameAborted{});
  game.behavior_version = behavior_version_;
  Game shown = game;
  shown.type = printable(game.type);
  game_ = Playing{.terms = game, .log = GameLog(shown)};
  bot_.start_game(game);
}

void Session::handle(Tick tick) {
  if (!game_) return;
  game_->log.record(tick);
  for (TeamMessage& message : tick.events.messages) {
    if (message.type == protocol::no_message_type) message.type.clear();
  }
  game_->rounds.before_play(bot_, tick);
  Intent intent = bot_.play(tick);
  game_->console.take_from(intent);
  warn_of(protocol::mend(intent, game_->terms));
  if (intent.colors) game_->colors = intent.colors;
  game_->rounds.after_play(bot_, tick);

  const TickTime now{tick.round, tick.turn};
  if (is_overtaken(now)) return;
  game_->newest_tick = now;
  game_->newest_orders.reset();
  if (ends_round(tick) || now == game_->round_end) {
    game_->owed_intent.reset();
  } else {
    game_->owed_intent = std::move(intent);
    game_->owed_round = tick.round;
  }
}

void Session::handle(const protocol::SkippedTurn& skipped) {
  if (!game_) return;
  game_->log.record(skipped);
  bot_.on_skipped_turn(skipped);
}

// The last tick of a round in which all are disabled does not show that it is the last.
void Session::handle(const protocol::RoundEnded& ended) {
  if (!game_) return;
  game_->log.record(ended);
  game_->round_end = {ended.round, ended.turn};
  if (game_->owed_round == ended.round) game_->owed_intent = game_->newest_orders = std::nullopt;
  game_->rounds.take(bot_, ended);
}

void Session::handle(const protocol::GameEnded& ended) {
  if (!game_) return;
  game_->log.record(ended);
  game_->rounds.finish(bot_, ended);
  game_.reset();
  bot_.on_game_ended(ended);
}

void Session::handle(const protocol::GameAborted& aborted) {
  if (!game_) return;
  spdlog::info("Game aborted");
  game_->rounds.flush(bot_);
  game_.reset();
  bot_.on_game_aborted(aborted);
}

}  // namespace epicycle::client
