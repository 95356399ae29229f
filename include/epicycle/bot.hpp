#pragma once

#include "epicycle/intent.hpp"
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
};

}  // namespace epicycle
