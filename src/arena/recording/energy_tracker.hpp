// Where each bot's energy went in one round, and what it died of.
#pragma once

#include <map>
#include <optional>

#include "arena/recording/decode.hpp"

namespace epicycle::arena {

struct Death {
  enum class Cause { bullet, rammed, collision, wall, inactivity, unknown };

  int turn = 0;
  Cause cause = Cause::unknown;
  /// The bullet's owner, or the other bot of the crash.
  BotId other = 0;
  int bullet = 0;
};

/// What it started with and was paid back, less all the rest, is what it has left.
struct EnergyTotals {
  double start = 0;
  double paid_back = 0;
  double fired = 0;
  double hits = 0;
  double walls = 0;
  double rams = 0;
  double inactivity = 0;
  /// What no event explains, as where turns are missing.
  double other = 0;
  /// 0 for the dead: what a last blow took beyond that is not counted.
  double left = 0;
  std::optional<Death> death{};
};

class EnergyTracker {
 public:
  /// Takes the turns in order, each with its hits in the order of their bullets.
  void add_turn(const protocol::observer::Turn& turn);

  [[nodiscard]] const std::map<BotId, EnergyTotals>& totals_by_bot() const { return totals_; }

 private:
  std::map<BotId, EnergyTotals> totals_;
  int last_turn_ = 0;
  /// Whether inactivity cost energy on the last turn.
  bool is_draining_ = false;
};

}  // namespace epicycle::arena
