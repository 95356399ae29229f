// Sums up each round in a line, for the GUI's bot console.
#pragma once

#include <string>

#include "epicycle/tick.hpp"

namespace epicycle {

/// Counts the shots, hits and damage of one round.
class RoundSummary {
 public:
  explicit RoundSummary(int round = 0) : round_(round) {}

  void record(const Game& game, const Tick& tick);

  int round() const { return round_; }
  std::string line() const;

  /// Returns a line on the round so far if it may well end on the next turn, and else nothing. The
  /// game's last round needs this, since no text can be sent after it. It speaks a few times: when
  /// the last enemy grows weak, when a bullet of ours is about to kill it, and when the next hit
  /// could kill us.
  std::string take_late_standing(const Game& game, const Tick& tick);

 private:
  std::string tally() const;

  int round_;
  int turns_ = 0;
  double energy_ = 0;
  int shots_ = 0;
  int hits_ = 0;
  double damage_done_ = 0;
  double damage_taken_ = 0;
  /// These remember what `take_late_standing` has already spoken of.
  bool has_seen_enemy_weak_ = false;
  int told_bullet_ = -1;
  double told_damage_ = -1;
};

}  // namespace epicycle
