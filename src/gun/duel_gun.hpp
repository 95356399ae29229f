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

/// Works the gun in a duel: chooses each shot a turn ahead, and fires it once the gun is there.
class DuelGun {
 public:
  DuelGun(const Settings& settings, ModelTable models)
      : all_(settings),
        settings_(settings.gun),
        power_(settings.power),
        virtual_guns_(settings, models) {}

  /// Call on every tick of the duel, after the duel has taken it in.
  void observe(const Duel& duel);

  /// Fills in the gun's part of `intent`.
  void work(const Duel& duel, const Tick& tick, const Track& enemy, const Outlook& outlook,
            Random& random, Intent& intent);

  const VirtualGuns& virtual_guns() const { return virtual_guns_; }

 private:
  double choose_factor(const Duel& duel, const BotState& self, const Wave& wave,
                       const Density& belief, const Outlook& outlook) const;

  const Settings& all_;
  const GunSettings& settings_;
  const PowerSettings& power_;
  VirtualGuns virtual_guns_;
  /// Where each gun would have fired, by the turn of the wave.
  std::map<int, std::vector<double>> virtual_bullets_;
  Aim aim_;
  /// Degrees from head-on at which the gun waits for its next shot.
  double lead_ = 0;
};

}  // namespace epicycle
