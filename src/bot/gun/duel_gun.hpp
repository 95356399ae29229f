#pragma once

#include <map>
#include <vector>

#include "api/game/random.hpp"
#include "bot/gun/outlook.hpp"
#include "bot/gun/shot_choice.hpp"
#include "bot/gun/turret.hpp"
#include "bot/gun/virtual_guns.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/duel.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// What lasts for a game of our aim at one enemy.
struct DuelGunRecord {
  VirtualGuns virtual_guns;
  /// Degrees from head-on at which the gun waits for its next shot.
  double lead = 0;
};

/// Works the gun in a duel: chooses each shot a turn ahead, and fires it once the gun is there. It
/// lasts for a round.
class DuelGun {
 public:
  DuelGun(const Settings& settings, const Duel& duel, DuelGunRecord& record)
      : settings_(settings), duel_(duel), record_(record) {}

  /// Call after every tick of the duel on which the enemy is in contact.
  void learn();

  /// Whether `work` is about to ask what shadows are worth.
  bool will_price_shadows(const Tick& tick) const;

  /// Fills in the gun's part of `intent`.
  void work(const Tick& tick, const Track& enemy, Outlook& outlook, Random& random, Intent& intent);

  /// Of the shot that it last chose.
  const ShotNote& note() const { return note_; }

 private:
  /// Returns the direction for the gun. The shot is only fired if `is_ready`; otherwise it shows
  /// the gun where to wait.
  double aim(const Tick& tick, const Track& enemy, const Wave& wave, bool is_ready,
             Outlook& outlook, Random& random);
  ShotChoice choose_for_shadows(const Tick& tick, const Wave& wave, const Density& belief,
                                const Outlook& outlook) const;

  const Settings& settings_;
  const Duel& duel_;
  DuelGunRecord& record_;
  /// Where each gun would have fired, by the turn of the wave.
  std::map<int, std::vector<double>> virtual_bullets_;
  Aim aim_;
  /// The first turn on which the coming shot could have left.
  int cool_turn_ = 0;
  ShotNote note_;
};

}  // namespace epicycle
