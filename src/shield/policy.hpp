#pragma once

#include "settings/settings.hpp"
#include "shield/shield.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// How shielding and fighting have each done against one enemy, over a game.
struct ShieldRecord {
  /// The energy that the enemy has fired at the shield, and the damage that got through.
  double energy_faced = 0;
  double damage_taken = 0;
  int blocks = 0;
  /// Whether it has ever been dropped for letting too much through.
  bool has_failed = false;
  /// Rounds in which the enemy gave the shield no chance: it held its fire, or came for us.
  int false_starts = 0;
  /// The points scored with the shield down, and the rounds that ended so.
  Points fighting{};
  int rounds_fought = 0;
  /// The duel's points that have been accounted for.
  Points counted{};
};

/// Decides when the shield is worth more than a fight. It works best on a gun that has not seen us
/// move, so it opens the game. It stays up for as long as it promises the greater share of the
/// score. It lasts for a round.
class ShieldPolicy {
 public:
  ShieldPolicy(const Settings& settings, const Duel& duel, ShieldRecord& record)
      : settings_(settings), duel_(duel), record_(record) {}

  /// Whether the shield is up. Call on every tick of the duel on which the enemy is in contact.
  bool update(const Tick& tick, Shield& shield, bool pursued);

 private:
  /// Once down, the shield stays down.
  enum class Stance { undecided, up, down };

  void keep_accounts(const Tick& tick);
  bool is_possible() const;
  bool is_proven() const;
  bool is_false_start(const Tick& tick, const Shield& shield, bool pursued) const;
  bool pays(int round) const;
  bool outlasts(double energy) const;

  const Settings& settings_;
  const Duel& duel_;
  ShieldRecord& record_;
  Stance stance_ = Stance::undecided;
  /// The first tick that the enemy could have answered with a shot, and whether it did.
  int first_ready_turn_ = 0;
  bool is_prompt_ = false;
  bool has_fired_ = false;
};

}  // namespace epicycle
