// The interface that every bot implements.
#pragma once

#include <utility>

#include "epicycle/intent.hpp"
#include "epicycle/notice.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// A bot turns each Tick into an Intent. The client calls it for a server and the arena calls it
/// directly, so a bot that reads no clock and seeds its own randomness plays the same battle every
/// time.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// Called at the start of each game. Forget any earlier game here, whether or not it was
  /// finished.
  virtual void start_game(const Game& game) = 0;

  /// Called for every tick, in the order of arrival, and returns the orders for the next turn.
  /// `tick.round` tells when a new round has begun. The intent is dropped if the tick ends the
  /// round or a newer tick has arrived, so learn what the tank did from the ticks.
  virtual Intent play(const Tick& tick) = 0;

  // A bot need not override any of the calls below.

  /// Called after an intent has been sent, while the server is busy, for work that the answer did
  /// not need. It is not called after a dropped intent, so `play` must not depend on it. The next
  /// tick waits until it returns.
  virtual void on_spare_time() {}
  /// Called just before a round's first tick.
  virtual void on_round_started(const notice::RoundStarted& /*started*/) {}
  /// Called when a round has ended, after the bot's last tick of it, even if the bot died earlier.
  /// If the server's message is late, the call can come after the next round has started.
  virtual void on_round_ended(const notice::RoundEnded& /*ended*/) {}
  /// Called when a game has been played to its end. Every game that starts ends in exactly one call
  /// of either this or `on_game_aborted`.
  virtual void on_game_ended(const notice::GameEnded& /*ended*/) {}
  /// Called when the server aborts a game, or when the connection ends or another game starts in
  /// the middle of one. Server 1.1.0 does not report an abort, so there the call comes only then.
  virtual void on_game_aborted(const notice::GameAborted& /*aborted*/) {}
  /// Called when the server reports that the bot answered a tick too late.
  virtual void on_skipped_turn(const notice::SkippedTurn& /*skipped*/) {}
  /// Called first on each connection, once the server has sent its handshake.
  virtual void on_connected(const notice::Connected& /*connected*/) {}
  /// Called last on each connection for which `on_connected` was called.
  virtual void on_disconnected(const notice::Disconnected& /*disconnected*/) {}

  /// Makes `run_client` close the connection and return, once the current call to the bot has
  /// returned. An intent that is due is still sent.
  void ask_to_leave() { has_asked_to_leave_ = true; }
  /// Returns whether the bot has called `ask_to_leave` since this was last called. Only the code
  /// that runs a bot, such as the client, needs it.
  [[nodiscard]] bool take_request_to_leave() { return std::exchange(has_asked_to_leave_, false); }

 private:
  bool has_asked_to_leave_ = false;
};

}  // namespace epicycle
