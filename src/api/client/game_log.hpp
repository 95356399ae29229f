// The lines that the client logs about a game.
#pragma once

#include "api/protocol/messages.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::client {

/// A GameLog counts shots, hits and skipped turns during one game. It logs a line at the game's
/// start, after each round and at the game's end.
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
