#pragma once

#include <vector>

#include "bot/movement/enemy_waves.hpp"
#include "bot/movement/movement.hpp"
#include "bot/movement/planner.hpp"
#include "bot/movement/shelter.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/duel.hpp"
#include "bot/tracking/shadow.hpp"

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
  /// Has the next `drive` keep many plans, for the gun to choose among.
  void keep_choices() { needs_choices_ = true; }

  Intent drive(const Scene& scene) override;
  Route route(const Scene& scene) const override;

  // The rest is for the gun, after `drive`.

  /// Where the plan has us on `turn`.
  Vec2 position_on(const Tick& tick, int turn) const;
  /// For a shot in answer to `turn`: the plans that do not part from ours before it.
  Shelter shelter(int turn) const;
  /// Changes to the plan that makes most of that bullet's shadows.
  void expect(const Flight& flight);
  /// Roughly where the plan takes the last wave that it knows of.
  Vec2 destination(Vec2 position) const;

 private:
  void replan(const Scene& scene, bool with_choices);
  void rank_hazards(const Tick& tick);

  const MovementSettings& movement_;
  const SurfSettings& settings_;
  const Duel& duel_;
  const EnemyWaves& waves_;
  bool is_fleeing_ = false;
  std::vector<Hazard> hazards_;
  std::vector<Pilot> pilots_;
  /// The cheapest first, as they were made on `plan_turn_`. We follow `plan_`.
  std::vector<Plan> plans_;
  Plan plan_;
  int plan_turn_ = 0;
  /// The plans steer round where the enemy was when they were made.
  Vec2 centre_;
  /// Where the last orders should have taken us.
  Vec2 expected_;
  int replan_turn_ = 0;
  bool needs_choices_ = false;
  bool has_choices_ = false;
};

}  // namespace epicycle
