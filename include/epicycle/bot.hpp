#pragma once

#include <utility>

#include "epicycle/intent.hpp"
#include "epicycle/notice.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// A player. The client drives it over a WebSocket and the arena drives it in process, so one that
/// reads no clock and seeds its own randomness plays the same battle twice.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// Begins a game. Nothing of an earlier game holds, whether or not it was played to its end.
  virtual void start_game(const Game& game) = 0;

  /// Called for every tick, in order; `tick.round` tells when a new round has begun. The intent is
  /// dropped if the tick ends the round or a newer one has arrived, so trust ticks over intents.
  virtual Intent play(const Tick& tick) = 0;

  // The calls below are optional.

  /// After an intent has left, while the server is busy: for work that the answer did not need. It
  /// is left out for an intent that is dropped, so `play` must be able to do without it.
  virtual void on_spare_time() {}
  /// Just before the round's first tick.
  virtual void on_round_started(const notice::RoundStarted& /*started*/) {}
  /// After our last tick of the round, and for the dead too.
  virtual void on_round_ended(const notice::RoundEnded& /*ended*/) {}
  /// Every game that has started ends in exactly one of these two. A game is also aborted by the
  /// end of the connection, and by the next game: server 1.1.0 gives no earlier word of an abort.
  virtual void on_game_ended(const notice::GameEnded& /*ended*/) {}
  virtual void on_game_aborted(const notice::GameAborted& /*aborted*/) {}
  virtual void on_skipped_turn(const notice::SkippedTurn& /*skipped*/) {}
  /// The first and the last call of each connection to a server.
  virtual void on_connected(const notice::Connected& /*connected*/) {}
  virtual void on_disconnected(const notice::Disconnected& /*disconnected*/) {}

  /// Has `run_client` say goodbye and return, once the call in which the bot asks has returned.
  void ask_to_leave() { has_asked_to_leave_ = true; }
  /// For whoever drives the bot: whether it has asked to leave since this was last called.
  [[nodiscard]] bool take_request_to_leave() { return std::exchange(has_asked_to_leave_, false); }

 private:
  bool has_asked_to_leave_ = false;
};

}  // namespace epicycle
