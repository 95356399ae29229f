// The recent past of a bot that is being shot at. The features of a wave are worked out from it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "epicycle/rules.hpp"

namespace epicycle {

/// A target on one turn, as the bot that shoots at it saw it.
struct Moment : Motion {
  int turn = 0;
  /// Where the shooter was.
  Vec2 shooter{};
  double turn_rate = 0;
  /// The gear is 1 if the target last drove forwards, and -1 if in reverse.
  double gear = 1;
  /// The side is 1 if the target last circled the shooter anticlockwise, and -1 if clockwise.
  double side = 1;
  /// The last turns on which the target changed sides, slowed down, and changed its speed at all.
  int reversal_turn = 0;
  int slowing_turn = 0;
  int speed_change_turn = 0;
  /// The target's guess factor on the real wave that reaches it next. Here and below, a guess
  /// factor is positive anticlockwise.
  double current_factor = 0;
  /// The turns until the next real wave reaches the target.
  double wave_turns = 0;
  /// The target's guess factor on the real wave after the next.
  double next_factor = 0;
  /// The target's guess factor on the real wave that passed it last.
  double last_factor = 0;
};

/// Keeps a moment for each of a target's last 64 turns.
class History {
 public:
  bool empty() const { return last_turn_ < first_turn_; }

  /// Returns the moment of that turn, or the nearest one that is kept.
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
