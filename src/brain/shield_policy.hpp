#pragma once

#include "epicycle/tick.hpp"
#include "settings/settings.hpp"
#include "shield/shield.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// Decides when the shield is worth more than a fight. Trying it is nearly free, since a bullet
/// that gets through can still be dodged, and it works best on a gun that has not seen us move. So
/// it opens the game, stays while it holds, and is tried again only if fighting costs us.
class ShieldPolicy {
 public:
  explicit ShieldPolicy(const Settings& settings) : settings_(settings) {}

  /// Whether the shield is up. Call on every tick of the duel, after the duel has taken it in.
  bool update(const Duel& duel, const Tick& tick, Shield& shield, bool pursued);

 private:
  /// Once down, the shield stays down for the round.
  enum class Stance { backing_off, up, down };

  void keep_accounts(const Duel& duel, const Tick& tick);
  bool is_proven() const;
  bool is_worth_raising() const;

  const Settings& settings_;
  int round_ = 0;
  Stance stance_ = Stance::down;
  int last_turn_up_ = 0;
  int blocks_ = 0;
  int breaches_ = 0;
  Points counted_{};
  /// Each begins with credit for one clean round.
  Points shield_{60, 0};
  Points fight_{100, 0};
};

}  // namespace epicycle
