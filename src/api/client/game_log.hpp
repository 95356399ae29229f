#pragma once

#include "api/protocol/messages.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::client {

/// Keeps count during one game, and logs a line for its start, for each round and for its end.
class GameLog {
 public:
  explicit GameLog(const Game& game);

  void record(const Tick& tick);
  void record(const protocol::SkippedTurn& skipped);
  void record(const protocol::RoundEnded& ended) const;
  void record(const protocol::GameEnded& ended) const;

 private:
  Game game_;
  int shots_ = 0;
  int hits_ = 0;
  int skipped_turns_ = 0;
};

}  // namespace epicycle::client
