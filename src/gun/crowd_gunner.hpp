#pragma once

#include <map>
#include <optional>

#include "config/settings.hpp"
#include "epicycle/intent.hpp"
#include "gun/bounty.hpp"
#include "gun/trail.hpp"
#include "gun/turret.hpp"
#include "learning/calibration.hpp"
#include "tracking/crowd.hpp"
#include "tracking/hit_rate.hpp"

namespace epicycle {

/// Works the gun among several bots. It has no target: it plays all enemies forward, and fires at
/// the angle that is likely to gain most from any of them. It lasts for a game.
class CrowdGunner {
 public:
  CrowdGunner(const Settings& settings, const Calibration& calibration, Game game);

  /// Call on every tick of a melee.
  void observe(const Tick& tick, const Crowd& crowd);

  /// Fills in the gun's part of `intent`.
  void work(const Tick& tick, const Crowd& crowd, Vec2 next_position,
            std::optional<FireOrder> order, Intent& intent);

  /// The range at which half of our shots hit that enemy of the crowd.
  double even_range(BotId enemy) const;

 private:
  /// What we know of one enemy as something to shoot at.
  struct Quarry {
    Trail trail;
    HitRate hit_rate{};
    /// Our hits, and how many its replays promised. Those of a bot that dodges promise too much.
    double hits = 0;
    double promised_hits = 0;
    /// In this round.
    double damage_done = 0;
  };

  struct Choice {
    double direction = 0;
    double power = 0;
    BotId target = 0;
    double range = 0;
    double promise = 0;
  };

  double choose_power(const BotState& self, const Crowd& crowd) const;
  std::optional<Choice> choose_direction(const BotState& self, const Crowd& crowd,
                                         std::span<const Track> enemies, const Shot& shot) const;

  const Settings& settings_;
  const View& view_;
  Game game_;
  std::map<BotId, Quarry> quarries_;
  int round_ = 0;
  Choice choice_;
  Aim aim_;
};

}  // namespace epicycle
