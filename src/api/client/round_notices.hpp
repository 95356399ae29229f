// Puts the notices of a round's start and end in order with the round's ticks.
#pragma once

#include <optional>

#include "api/game/tick_time.hpp"
#include "epicycle/bot.hpp"

namespace epicycle::client {

/// RoundNotices calls a bot's `on_round_started` before a round's first tick, and `on_round_ended`
/// after its last. The server sends from several threads, so its own messages can arrive out of
/// that order. One object lasts for a game.
class RoundNotices {
 public:
  /// Tells the bot that a round has started, if `tick` is the first of a new round.
  void before_play(Bot& bot, const Tick& tick);
  /// Tells the bot that the round has ended, if that notice was waiting for `tick`.
  void after_play(Bot& bot, const Tick& tick);
  /// Tells the bot that a round has ended, or holds the notice back if the last tick is still to
  /// come.
  void take(Bot& bot, const notice::RoundEnded& ended);
  /// Tells the bot of the last round's end, if it has not been told. The game's end can arrive
  /// first, and then supplies the results, which are the same.
  void finish(Bot& bot, const notice::GameEnded& ended);
  /// Delivers the notice that is being held back, if any, without waiting longer for its tick.
  void flush(Bot& bot);

 private:
  TickTime newest_;
  bool has_had_last_tick_ = false;
  int last_ended_round_ = 0;
  /// A round's end that has arrived before the round's last tick.
  std::optional<notice::RoundEnded> pending_end_;
};

}  // namespace epicycle::client
