#include "api/client/session.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "api/game/orders.hpp"
#include "api/protocol/codec.hpp"
#include "api/protocol/text.hpp"

namespace epicycle::client {
namespace {

/// A message is cut to this length in the log.
constexpr std::size_t max_printed_bytes = std::size_t{16} << 10;
/// Each of a bot's two console streams may have this much text waiting to be sent.
constexpr std::size_t max_unsent_bytes = std::size_t{64} << 10;

/// Adds `text` to `unsent`, and drops the oldest lines if that makes it too long.
void append_lines(std::string& unsent, const std::string& text) {
  unsent += text;
  if (unsent.size() <= max_unsent_bytes) return;
  const std::size_t excess = unsent.size() - max_unsent_bytes;
  const std::size_t line_end = unsent.find('\n', excess - 1);
  // If the last line is too long by itself, its end is kept.
  unsent.erase(0, line_end < unsent.size() - 1 ? line_end + 1 : excess);
}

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
  if (const Tick* tick = std::get_if<Tick>(&message); tick != nullptr && state_) {
    if (handle_if_repeated({tick->round, tick->turn}, text)) return;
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
  if (pending_handshake_) return std::exchange(pending_handshake_, {});
  if (!state_) return {};
  if (std::exchange(state_->is_ready_pending, false)) return protocol::encode(protocol::BotReady{});
  if (!state_->pending_intent) return {};
  // The caller owns the options, and may change their colours during a game.
  Colors colors = state_->colors.value_or(options_.identity.colors);
  report(protocol::mend(colors));
  state_->pending_intent->std_out = std::exchange(state_->unsent_out, {});
  state_->pending_intent->std_err = std::exchange(state_->unsent_err, {});
  std::string reply = protocol::encode(*state_->pending_intent, colors);
  state_->newest_orders = orders_of(*std::exchange(state_->pending_intent, std::nullopt));
  state_->has_spare_time = true;
  trace("Sending", reply);
  return reply;
}

void Session::use_spare_time() {
  if (is_leaving_ || !state_ || !std::exchange(state_->has_spare_time, false)) return;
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
  return protocol::printable(text.empty() ? line : line + "...");
}

bool Session::handle_if_repeated(TickTime time, std::string_view text) {
  if (std::ranges::count(state_->recent_ticks, text) == 0) {
    state_->recent_ticks.push_back(std::string(text));
    return false;
  }
  if (time != state_->newest_tick) return is_overtaken(time);
  if (!state_->pending_intent) state_->pending_intent = state_->newest_orders;
  return true;
}

// The server's threads put a tick only a few turns out of order. If a tick is further behind than
// that, the newest tick's number must have been false, so this one becomes the newest.
bool Session::is_overtaken(TickTime time) const {
  return state_->newest_tick && time.is_just_before(*state_->newest_tick);
}

void Session::trace(const char* verb, std::string_view message) const {
  if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("{} {}", verb, printable(message));
}

void Session::report(const protocol::Faults& faults) {
  for (const protocol::Fault& fault : faults) {
    if (!state_->reported_fault_kinds.insert(fault.kind).second) continue;
    const std::string line =
        printable(fmt::format("Mistake in an intent: {}; {}", fault.text(), fault.remedy));
    spdlog::warn("{}", line);
    append_lines(state_->unsent_err, line + '\n');
  }
}

void Session::handle(const protocol::ServerHandshake& handshake) {
  Identity identity = options_.identity;
  protocol::mend(identity);  // `run_client` has already logged these faults.
  spdlog::info("Joining {} as {} {}", printable(handshake.name + " " + handshake.version),
               identity.name, identity.version);
  behavior_version_ = handshake.behavior_version;
  pending_handshake_ =
      protocol::encode(protocol::BotHandshake{handshake.session_id, options_.secret, identity});
  if (!std::exchange(has_joined_, true)) bot_.on_connected({handshake.name, handshake.version});
}

// Servers up to 1.1.0 do not tell bots of an abort, so a new game may start in the middle of one.
void Session::handle(Game game) {
  handle(protocol::GameAborted{});
  game.behavior_version = behavior_version_;
  Game shown = game;
  shown.type = printable(game.type);
  state_ = GameState{.game = game, .log = GameLog(shown)};
  bot_.start_game(game);
}

void Session::handle(Tick tick) {
  if (!state_) return;
  state_->log.record(tick);
  for (TeamMessage& message : tick.events.messages) {
    if (message.type == protocol::no_message_type) message.type.clear();
  }
  state_->rounds.before_play(bot_, tick);
  Intent intent = bot_.play(tick);
  append_lines(state_->unsent_out, intent.std_out);
  append_lines(state_->unsent_err, intent.std_err);
  report(protocol::mend(intent, state_->game));
  if (intent.colors) state_->colors = intent.colors;
  state_->rounds.after_play(bot_, tick);

  const TickTime now{tick.round, tick.turn};
  if (is_overtaken(now)) return;
  state_->newest_tick = now;
  state_->newest_orders.reset();
  if (ends_round(tick) || now == state_->round_end) {
    state_->pending_intent.reset();
  } else {
    state_->pending_intent = std::move(intent);
    state_->pending_round = tick.round;
  }
}

void Session::handle(const protocol::SkippedTurn& skipped) {
  if (!state_) return;
  state_->log.record(skipped);
  bot_.on_skipped_turn(skipped);
}

// When a round ends because all bots are disabled, its last tick does not show that it is the last.
// So this message, too, has to cancel the answer to that tick.
void Session::handle(const protocol::RoundEnded& ended) {
  if (!state_) return;
  state_->log.record(ended);
  state_->round_end = {ended.round, ended.turn};
  if (state_->pending_round == ended.round)
    state_->pending_intent = state_->newest_orders = std::nullopt;
  state_->rounds.take(bot_, ended);
}

void Session::handle(const protocol::GameEnded& ended) {
  if (!state_) return;
  state_->log.record(ended);
  state_->rounds.finish(bot_, ended);
  state_.reset();
  bot_.on_game_ended(ended);
}

void Session::handle(const protocol::GameAborted& aborted) {
  if (!state_) return;
  spdlog::info("Game aborted");
  state_->rounds.flush(bot_);
  state_.reset();
  bot_.on_game_aborted(aborted);
}

}  // namespace epicycle::client
