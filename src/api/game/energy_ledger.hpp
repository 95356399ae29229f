// Servers disagree on when a scan shows a turn's damage. This is the one place that knows it.
//
// Up to version 1.4 radars sweep before the bullets fly, so a hit on turn T first shows in a scan
// of turn T + 1. Later servers sweep after the damage, and the scan of turn T has it. The drain of
// inactivity may fall on either side too. No version number can be trusted to tell which, so the
// ledger tries each order on the scans, and goes by the one that has left the least unexplained.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle {

/// A change in another bot's energy whose cause we were told of, and so is not a shot of its own.
struct EnergyChange {
  /// The value of `bot` for the drain of inactivity.
  static constexpr BotId everyone = 0;

  BotId bot = everyone;
  double amount = 0;
  /// The first turn whose scans show it.
  int turn = 0;

  [[nodiscard]] bool affects(BotId id) const { return bot == id || bot == everyone; }
};

/// Turns the events of ticks into changes of energy that are dated alike on every server. It lasts
/// for a game.
class EnergyLedger {
 public:
  /// Call once for each new tick of ours, with the older ticks that have arrived since the last
  /// call: `late` are our own that were overtaken, and `relayed` those of teammates. Returns the
  /// changes that all of these reveal, which are valid until the next call.
  std::span<const EnergyChange> read(const Tick& tick, std::span<const Tick> late = {},
                                     std::span<const Tick> relayed = {});

 private:
  static constexpr std::size_t order_count = 4;

  enum class Cause { collision, bullet, drain };

  /// A change that is dated to the turn on which it happened.
  struct Entry {
    EnergyChange change;
    Cause cause;
  };

  /// One order that a server may have, and how badly it has fitted the scans so far.
  struct TurnOrder {
    /// For how many turns scans lack a bullet's hit, and the drain.
    int bullet_delay = 0;
    int drain_delay = 0;
    int misfit = 0;

    [[nodiscard]] EnergyChange dated(const Entry& entry) const;
  };

  /// What the last scan of a bot showed.
  struct LastScan {
    int turn = 0;
    double energy = 0;
    /// That of the last shot which it seemed to fire.
    double power = 0;
  };

  void record_events(const Tick& tick);
  void record_drain(const Tick& tick);
  void judge_by_hits(const Scan& scan, const Tick& tick);
  void judge_by_last_scan(const Scan& scan, int turn);

  /// Of those that fit equally well, the first counts, and so the old order is first. An enemy that
  /// hits us and loses energy on one turn has more likely fired lightly, with its refund yet to
  /// show, than fired hard enough to outweigh the refund.
  std::array<TurnOrder, order_count> orders_{{{1, 1}, {0, 1}, {0, 0}, {1, 0}}};
  std::vector<Entry> recent_;
  std::map<BotId, LastScan> last_scans_;
  std::vector<EnergyChange> revealed_;
  int round_ = 0;
  int turn_ = 0;
  double own_energy_ = 0;
  bool is_draining_ = false;
};

}  // namespace epicycle
