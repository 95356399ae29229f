#pragma once

#include <span>
#include <vector>

#include "epicycle/intent.hpp"
#include "game/random.hpp"
#include "movement/planner.hpp"
#include "movement/risk.hpp"
#include "settings/settings.hpp"
#include "tracking/known_bots.hpp"

namespace epicycle {

/// Wave surfing among several bots. Their waves come from all sides, so there is no orbit to keep
/// to: the planner gets a fan of straight courses, and the risk map for its cost of position.
class MeleeSurfer {
 public:
  MeleeSurfer(const Settings& settings, const Field& field) : settings_(settings), field_(field) {}

  /// The body's part of the intent. `ratings` has an entry for each of the known enemies.
  Intent drive(const Tick& tick, const KnownBots& known, std::span<const EnemyRating> ratings,
               std::span<const EnemyWave* const> threats, Random& random);

  /// Where the plan takes us from here.
  Route route(const Tick& tick) const { return route_of(plan_, pilots_, PredictedBot::of(tick)); }

 private:
  void replan(const Tick& tick, const KnownBots& known, std::span<const EnemyRating> ratings,
              std::span<const EnemyWave* const> threats, Random& random);

  const Settings& settings_;
  Field field_;
  std::vector<Pilot> pilots_;
  Plan plan_;
  int round_ = 0;
  int replan_turn_ = 0;
};

}  // namespace epicycle
