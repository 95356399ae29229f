#pragma once

#include <functional>
#include <map>
#include <vector>

#include "epicycle/intent.hpp"
#include "game/random.hpp"
#include "gun/turret.hpp"
#include "gun/virtual_guns.hpp"
#include "settings/settings.hpp"
#include "tracking/duel.hpp"
#include "tracking/shadow.hpp"

namespace epicycle {

/// What the gun needs to know of our movement.
struct Outlook {
  Vec2 next_position;
  Vec2 destination;
  /// The energy that a bullet's shadows would be expected to save us.
  std::function<double(const Flight&)> shelter;
};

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

  /// Call on every tick of the duel on which the enemy is in contact.
  void observe();

  /// Fills in the gun's part of `intent`.
  void work(const Tick& tick, const Track& enemy, const Outlook& outlook, Random& random,
            Intent& intent);

  /// Of the shot that it last chose.
  const ShotNote& note() const { return note_; }

 private:
  double choose_factor(const BotState& self, const Wave& wave, const Density& belief,
                       const Outlook& outlook) const;

  const Settings& settings_;
  const Duel& duel_;
  DuelGunRecord& record_;
  /// Where each gun would have fired, by the turn of the wave.
  std::map<int, std::vector<double>> virtual_bullets_;
  Aim aim_;
  ShotNote note_;
};

}  // namespace epicycle
