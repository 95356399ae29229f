#pragma once

#include <map>
#include <span>

#include "brain/duellist.hpp"
#include "game/random.hpp"
#include "gun/crowd_gunner.hpp"
#include "movement/crowd_planner.hpp"

namespace epicycle {

using Duellists = std::map<BotId, Duellist>;

/// Fights several enemies at once, over the rounds of a game. The duellist of each enemy watches
/// its shots meanwhile, and so is ready if that one is the last.
class Brawler {
 public:
  Brawler(const Settings& settings, const Calibration& calibration, const Game& game)
      : settings_(settings), field_(game.field), gunner_(settings, calibration, game) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick, std::span<const Track> enemies, const Duellists& duellists,
               Random& random);

  CrowdGunner& gunner() { return gunner_; }

 private:
  const Settings& settings_;
  Field field_;
  CrowdGunner gunner_;
  Run run_;
  int round_ = 0;
  int replan_turn_ = 0;
};

}  // namespace epicycle
