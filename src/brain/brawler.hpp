#pragma once

#include <map>
#include <vector>

#include "brain/duellist.hpp"
#include "game/random.hpp"
#include "gun/crowd_gunner.hpp"
#include "movement/crowd_surfer.hpp"
#include "tracking/crowd.hpp"

namespace epicycle {

using Duellists = std::map<BotId, Duellist>;

/// The enemy bullets in the air, whoever fired them, and whether or not that bot still lives.
std::vector<const Threat*> threats_of(const Duellists& duellists, const Tick& tick);

/// Fights among several bots, over the rounds of a game. The duellist of each enemy watches its
/// shots meanwhile, and so is ready if that one is the last.
class Brawler {
 public:
  Brawler(const Settings& settings, const Calibration& calibration, const Game& game)
      : surfer_(settings, game.field), gunner_(settings, calibration, game) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick, const Crowd& crowd, const Duellists& duellists, Random& random);

  const CrowdSurfer& surfer() const { return surfer_; }
  CrowdGunner& gunner() { return gunner_; }

 private:
  CrowdSurfer surfer_;
  CrowdGunner gunner_;
};

}  // namespace epicycle
