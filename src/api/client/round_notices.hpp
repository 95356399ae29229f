#pragma once

#include <optional>

#include "api/game/tick_time.hpp"
#include "epicycle/bot.hpp"

namespace epicycle::client {

/// Tells a bot of each round's start and end in step with its ticks, though the server's threads
/// let the messages overtake each other. It lasts for a game.
class RoundNotices {
 public:
  void before_play(Bot& bot, const Tick& tick);
  void after_play(Bot& bot, const Tick& tick);
  void take(Bot& bot, const notice::RoundEnded& ended);
  /// The game's end can overtake that of its last round, whose results are the same.
  void finish(Bot& bot, const notice::GameEnded& ended);
  /// Tells of an end that still waits for its round's last tick.
  void flush(Bot& bot);

 private:
  TickTime newest_;
  bool has_had_last_tick_ = false;
  int last_ended_round_ = 0;
  std::optional<notice::RoundEnded> pending_end_;
};

}  // namespace epicycle::client
