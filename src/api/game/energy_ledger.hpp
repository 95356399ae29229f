// The energy ledger explains the changes in other bots' energy, so that what is left over can be
// taken for a shot. It is the one place that knows when a scan shows a turn's damage.
//
// Up to server 1.4, radars scan before the bullets move, so a hit on turn T first shows in a scan
// of turn T + 1. Later servers scan after the damage, so the scan of turn T shows it. The
// inactivity drain may also come before or after the scans. No version number tells the order
// reliably, so the ledger tests each order against the scans, and uses the one that explains most.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle {

/// An EnergyChange is a change in a bot's energy with a known cause: a hit, a refund, a collision
/// or the inactivity drain. It is therefore not a shot that the bot fired.
struct EnergyChange {
  /// `bot` has this value for the inactivity drain, which affects every bot.
  static constexpr BotId everyone = 0;

  BotId bot = everyone;
  /// The energy that the bot gained, which is negative for a loss.
  double amount = 0;
  /// The first turn whose scans show the change.
  int turn = 0;

  [[nodiscard]] bool affects(BotId id) const { return bot == id || bot == everyone; }
};

/// An EnergyLedger turns the events of ticks into changes of energy, each dated by the first scan
/// that shows it on this server. One object lasts for a game.
class EnergyLedger {
 public:
  /// Returns the changes that these ticks reveal, which stay valid until the next call. Call it
  /// once for each new tick of ours, with the older ticks that have arrived since the last call:
  /// `late` are our own that came out of order, and `relayed` are those that teammates have sent.
  std::span<const EnergyChange> read(const Tick& tick, std::span<const Tick> late = {},
                                     std::span<const Tick> relayed = {});

 private:
  static constexpr std::size_t order_count = 4;

  enum class Cause { collision, bullet, drain };

  /// An Entry is a change dated to the turn on which it happened, which scans may show only later.
  struct Entry {
    EnergyChange change;
    Cause cause;
  };

  /// A TurnOrder is one order in which a server may scan and apply damage within a turn.
  struct TurnOrder {
    /// The number of turns, 0 or 1, until scans show a bullet's hit.
    int bullet_delay = 0;
    /// The number of turns, 0 or 1, until scans show the inactivity drain.
    int drain_delay = 0;
    /// How badly this order has explained the scans so far. The lowest is the best.
    int misfit = 0;

    /// Returns the entry's change, dated to the first turn whose scans show it under this order.
    [[nodiscard]] EnergyChange dated(const Entry& entry) const;
  };

  /// A LastScan is what the last scan of a bot showed.
  struct LastScan {
    int turn = 0;
    double energy = 0;
    /// The power of the last shot that the bot seemed to fire.
    double power = 0;
  };

  void record_events(const Tick& tick);
  void record_drain(const Tick& tick);
  void judge_by_hits(const Scan& scan, const Tick& tick);
  void judge_by_last_scan(const Scan& scan, int turn);

  /// The possible orders. The first wins a tie, so that of servers up to 1.4 comes first: if an
  /// enemy hits us and loses energy on the same turn, it has more likely fired a weak shot whose
  /// refund is yet to show than a shot strong enough to outweigh the refund.
  std::array<TurnOrder, order_count> orders_{{{1, 1}, {0, 1}, {0, 0}, {1, 0}}};
  /// The changes of the last few turns.
  std::vector<Entry> recent_;
  std::map<BotId, LastScan> last_scans_;
  /// The changes that `read` last returned.
  std::vector<EnergyChange> revealed_;
  int round_ = 0;
  int turn_ = 0;
  double own_energy_ = 0;
  bool is_draining_ = false;
};

}  // namespace epicycle
