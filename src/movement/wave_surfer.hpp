#pragma once

#include <vector>

#include "movement/enemy_waves.hpp"
#include "movement/movement.hpp"
#include "movement/planner.hpp"
#include "settings/settings.hpp"
#include "tracking/duel.hpp"
#include "tracking/shadow.hpp"

namespace epicycle {

/// Wave surfing against one enemy.
class WaveSurfer final : public Movement {
 public:
  WaveSurfer(const Settings& settings, const Duel& duel, const EnemyWaves& waves)
      : movement_(settings.movement), settings_(settings.surf), duel_(duel), waves_(waves) {}

  /// Call after each update of the waves, with what that returned.
  void observe(const Tick& tick, bool has_danger_changed);
  /// From a rammer it leans away harder, values distance more, and plans on every turn.
  void set_fleeing(bool is_fleeing) { is_fleeing_ = is_fleeing; }

  Intent drive(const Scene& scene) override;
  Route route(const Scene& scene) const override;

  /// The energy that the shadows of one more bullet of ours would be expected to save us.
  double shelter(const Flight& flight) const;
  /// Roughly where the plan takes the last wave that it knows of.
  Vec2 destination(Vec2 position) const;

 private:
  void replan(const Scene& scene);
  void rank_hazards(const Tick& tick);

  const MovementSettings& movement_;
  const SurfSettings& settings_;
  const Duel& duel_;
  const EnemyWaves& waves_;
  bool is_fleeing_ = false;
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
