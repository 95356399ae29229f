#pragma once

#include <string>

#include "epicycle/tick.hpp"

namespace epicycle {

/// How one round has gone, for the GUI's bot console.
class RoundSummary {
 public:
  void record(const Game& game, const Tick& tick);

  int round() const { return round_; }
  std::string line() const;

 private:
  int round_ = 0;
  int turns_ = 0;
  double energy_ = 0;
  int shots_ = 0;
  int hits_ = 0;
  double damage_done_ = 0;
  double damage_taken_ = 0;
};

}  // namespace epicycle
