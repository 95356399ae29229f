#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "epicycle/rules.hpp"

namespace epicycle {

/// A target on one turn, as the bot that shoots at it saw it.
struct Moment : Motion {
  int turn = 0;
  Vec2 shooter{};
  double turn_rate = 0;
  /// 1 if it last drove forwards, and -1 if in reverse.
  double gear = 1;
  /// 1 if it last circled the shooter anticlockwise, and -1 if clockwise.
  double side = 1;
  int reversal_turn = 0;
  int slowing_turn = 0;
  int speed_change_turn = 0;
  /// On the real wave that reaches it next: its guess factor, positive anticlockwise, and the turns
  /// that are left.
  double wave_factor = 0;
  double wave_turns = 0;
  /// The same guess factor on the real wave after that one, and on the last to have passed.
  double later_factor = 0;
  double last_factor = 0;
};

/// A target's recent past, a moment for every turn.
class History {
 public:
  bool empty() const { return last_turn_ < first_turn_; }
  int first_turn() const { return first_turn_; }

  /// The moment of that turn, or the nearest one that is kept.
  const Moment& at(int turn) const {
    return moments_[slot(
        std::clamp(turn, std::max(first_turn_, last_turn_ - kept + 1), last_turn_))];
  }
  const Moment& latest() const { return at(last_turn_); }

  /// Adds a later turn, and fills in the fields that follow from the turn before.
  void add(Moment moment);

 private:
  static constexpr int kept = 64;
  static std::size_t slot(int turn) { return static_cast<std::size_t>(turn) % kept; }

  std::array<Moment, kept> moments_{};
  int first_turn_ = 1;
  int last_turn_ = 0;
};

}  // namespace epicycle
