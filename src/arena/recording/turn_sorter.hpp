// Puts the turns that an observer receives in order. The official server sends through a thread
// pool, so neighbouring messages can swap.
#pragma once

#include <cstddef>
#include <map>
#include <utility>

#include "arena/recording/decode.hpp"

namespace epicycle::arena {

class TurnSorter {
 public:
  /// Holds a turn back. It is dropped if it is no later than one that has been taken.
  void add(protocol::observer::Turn turn) {
    const std::pair moment(turn.round, turn.turn);
    if (moment > last_taken_) waiting_[moment] = std::move(turn);
  }

  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  /// Returns whether so many turns are held back that no earlier one is still to be expected.
  [[nodiscard]] bool is_full() const { return waiting_.size() > turns_held_back; }

  /// Removes the earliest turn and returns it. There must be one.
  protocol::observer::Turn take() {
    last_taken_ = waiting_.begin()->first;
    return std::move(waiting_.extract(waiting_.begin()).mapped());
  }

 private:
  static constexpr std::size_t turns_held_back = 16;

  /// Turns are known by their round and their number.
  std::map<std::pair<int, int>, protocol::observer::Turn> waiting_;
  std::pair<int, int> last_taken_;
};

}  // namespace epicycle::arena
