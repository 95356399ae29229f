#pragma once

#include <vector>

#include "epicycle/intent.hpp"
#include "movement/enemy_waves.hpp"
#include "movement/planner.hpp"
#include "settings/settings.hpp"
#include "tracking/duel.hpp"
#include "tracking/shadow.hpp"

namespace epicycle {

/// Wave surfing against one enemy, over the rounds of a game.
class WaveSurfer {
 public:
  WaveSurfer(const Settings& settings, ModelTable models)
      : movement_(settings.movement), settings_(settings.surf), threats_(settings, models) {}

  /// Call on every tick of the duel, after the duel has taken it in.
  void observe(const Duel& duel, const Tick& tick, const KnownBots& known = {});

  /// The body's part of the intent.
  Intent drive(const Duel& duel, const Tick& tick, bool pursued);

  /// The energy that the shadows of one more bullet of ours would be expected to save us.
  double shelter(const Field& field, const Flight& flight) const;

  /// Where the plan takes us from here.
  Route route(const Tick& tick) const;

  /// Roughly where the plan takes the last wave that it knows of.
  Vec2 destination(Vec2 position) const;

  const EnemyWaves& threats() const { return threats_; }

 private:
  void rank_hazards(const Tick& tick);

  const MovementSettings& movement_;
  const SurfSettings& settings_;
  EnemyWaves threats_;
  std::vector<Hazard> hazards_;
  std::vector<Pilot> pilots_;
  std::vector<Plan> plans_;
  /// The plans steer round where the enemy was when they were made.
  Vec2 centre_;
  /// Where the last orders should have taken us.
  Vec2 expected_;
  int replan_turn_ = 0;
};

}  // namespace epicycle
