#pragma once

#include "epicycle/tick.hpp"
#include "settings/settings.hpp"
#include "shield/shield.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// How shielding and fighting have each done against one enemy, over a game.
struct ShieldRecord {
  int blocks = 0;
  int breaches = 0;
  /// Each begins with credit for one clean round.
  Points shielding{60, 0};
  Points fighting{100, 0};
  /// The duel's points that are in those two already.
  Points counted{};
};

/// Decides when the shield is worth more than a fight. Trying it is nearly free, since a bullet
/// that gets through can still be dodged, and it works best on a gun that has not seen us move. So
/// it opens the game, stays while it holds, and is tried again only if fighting costs us. It lasts
/// for a round.
class ShieldPolicy {
 public:
  ShieldPolicy(const Settings& settings, const Duel& duel, ShieldRecord& record)
      : settings_(settings), duel_(duel), record_(record) {}

  /// Whether the shield is up. Call on every tick of the duel on which the enemy is in contact.
  bool update(const Tick& tick, Shield& shield, bool pursued);

 private:
  /// Once down, the shield stays down.
  enum class Stance { undecided, backing_off, up, down };

  void keep_accounts(const Tick& tick);
  bool is_proven() const;
  bool is_worth_raising() const;

  const Settings& settings_;
  const Duel& duel_;
  ShieldRecord& record_;
  Stance stance_ = Stance::undecided;
  /// 0 if it has not been up.
  int last_turn_up_ = 0;
};

}  // namespace epicycle
