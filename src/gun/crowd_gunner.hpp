#pragma once

#include <map>
#include <optional>
#include <span>

#include "config/settings.hpp"
#include "epicycle/intent.hpp"
#include "gun/trail.hpp"
#include "gun/turret.hpp"
#include "learning/calibration.hpp"

namespace epicycle {

/// Works the gun among several enemies. It has no target: it plays them all forward, and fires at
/// the angle that is most likely to hit anyone. It lasts for a game.
class CrowdGunner {
 public:
  CrowdGunner(const Settings& settings, const Calibration& calibration, Game game);

  /// Call on every tick of a melee.
  void observe(const Tick& tick, std::span<const Track> enemies);

  /// Fills in the gun's part of `intent`.
  void work(const Tick& tick, std::span<const Track> enemies, Vec2 next_position, Intent& intent);

 private:
  double choose_power(const BotState& self, std::span<const Track> enemies) const;
  std::optional<double> choose_direction(const BotState& self, std::span<const Track> enemies,
                                         const Shot& shot) const;

  const Settings& settings_;
  const View& view_;
  Game game_;
  std::map<BotId, Trail> trails_;
  Aim aim_;
};

}  // namespace epicycle
