// Works out from a recording where each bot's energy went in one round, and what each bot died of.
#pragma once

#include <map>
#include <optional>

#include "arena/recording/decode.hpp"

namespace epicycle::arena {

struct Death {
  enum class Cause { bullet, rammed, collision, wall, inactivity, unknown };

  int turn = 0;
  Cause cause = Cause::unknown;
  /// The bot that caused the death: the bullet's owner, or the other bot in the collision.
  BotId other = 0;
  int bullet = 0;
};

/// One bot's gains and losses of energy in a round. `start` plus `paid_back`, less all the losses,
/// equals `left`.
struct EnergyTotals {
  double start = 0;
  double paid_back = 0;
  double fired = 0;
  double hits = 0;
  double walls = 0;
  double rams = 0;
  double inactivity = 0;
  /// The loss that no event explains, as happens where turns are missing from the recording.
  double other = 0;
  /// The energy that remains. It is 0 for a dead bot, because damage beyond a bot's last energy is
  /// not counted.
  double left = 0;
  std::optional<Death> death{};
};

class EnergyTracker {
 public:
  /// Adds a turn. Turns must come in order, each with its hits sorted by bullet id.
  void add_turn(const protocol::observer::Turn& turn);

  [[nodiscard]] const std::map<BotId, EnergyTotals>& totals_by_bot() const { return totals_; }

 private:
  std::map<BotId, EnergyTotals> totals_;
  int last_turn_ = 0;
  /// Whether the bots lost energy to inactivity on the last turn.
  bool is_draining_ = false;
};

}  // namespace epicycle::arena
