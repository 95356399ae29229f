#pragma once

#include <map>
#include <vector>

#include "brain/duellist.hpp"
#include "game/random.hpp"
#include "gun/melee_gun.hpp"
#include "models/table.hpp"
#include "movement/melee_surfer.hpp"
#include "tracking/known_bots.hpp"

namespace epicycle {

using Duellists = std::map<BotId, Duellist>;

/// The enemy bullets in the air, whoever fired them, and whether or not that bot still lives.
std::vector<const EnemyWave*> threats_of(const Duellists& duellists, const Tick& tick);

/// Fights among several bots, over the rounds of a game. The duellist of each enemy watches its
/// shots meanwhile, and so is ready if that one is the last.
class Brawler {
 public:
  Brawler(const Settings& settings, ModelTable models, const Game& game)
      : surfer_(settings, game.field),
        gunner_(settings, model_named(models, "knn").weights, game) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick, const KnownBots& known, const Duellists& duellists,
               Random& random);

  const MeleeSurfer& surfer() const { return surfer_; }
  MeleeGun& gunner() { return gunner_; }

 private:
  MeleeSurfer surfer_;
  MeleeGun gunner_;
};

}  // namespace epicycle
