#pragma once

#include <functional>

#include "config/settings.hpp"
#include "epicycle/intent.hpp"
#include "game/random.hpp"
#include "gun/battery.hpp"
#include "gun/turret.hpp"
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
class Gunner {
 public:
  Gunner(const Settings& settings, const Calibration& calibration)
      : settings_(settings.gun), power_(settings.power), battery_(settings.gun, calibration) {}

  /// Call on every tick of the duel, after the duel has taken it in.
  void observe(const Duel& duel) { battery_.learn(duel); }

  /// Fills in the gun's part of `intent`.
  void work(const Duel& duel, const Tick& tick, const Track& enemy, const Outlook& outlook,
            Random& random, Intent& intent);

  const Battery& battery() const { return battery_; }

 private:
  double choose_factor(const Duel& duel, const BotState& self, const Wave& wave,
                       const Density& belief, const Outlook& outlook) const;

  const GunSettings& settings_;
  const PowerSettings& power_;
  Battery battery_;
  Aim aim_;
  /// Degrees from head-on at which the gun waits for its next shot.
  double lead_ = 0;
};

}  // namespace epicycle
