// Counts how each side plays on the official server, from the turns that an observer is sent.
#pragma once

#include <cstddef>
#include <map>

#include "arena/recording/decode.hpp"
#include "arena/recording/energy_tracker.hpp"
#include "arena/recording/turn_sorter.hpp"
#include "arena/simulator/play_scorer.hpp"

namespace epicycle::arena {

/// Rebuilds the simulator's `World` from each turn, so that the same `PlayScorer` counts it.
class ObservedPlay {
 public:
  /// `sides` gives the side of each bot. Sides are numbered from 0, and bots from 1.
  ObservedPlay(const Field& field, const std::map<BotId, std::size_t>& sides);

  /// Adds a turn. Neighbouring turns may come in the wrong order.
  void add(protocol::observer::Turn turn);

  /// Returns a side's tally over all the turns that were added. No turn may be added afterwards.
  [[nodiscard]] PlayTally finish(std::size_t side);

 private:
  void count_oldest_turn();
  void hand_out_events(const protocol::observer::Turn& turn);

  World world_;
  PlayScorer scorer_;
  EnergyTracker energy_;
  TurnSorter waiting_;
};

}  // namespace epicycle::arena
