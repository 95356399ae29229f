// "Wave surfing", the movement for duels: it takes the path on which the enemy's bullets are least
// likely to be.
#pragma once

#include <vector>

#include "bot/duel/alternative_plans.hpp"
#include "bot/duel/duel.hpp"
#include "bot/waves/enemy_waves.hpp"

namespace epicycle {

/// Plans paths round one enemy, and follows the best. From a rammer it leans away harder, values
/// distance more, and plans on every turn. It lasts for a round.
class WaveSurfer {
 public:
  WaveSurfer(const Settings& settings, const Duel& duel, const EnemyWaves& waves)
      : settings_(settings), duel_(duel), waves_(waves) {}

  /// Call this whenever the enemy's waves have changed, since the plans refer to them.
  void forget_plans();

  /// Returns the body's part of the intent, and plans anew if that is due. With
  /// `needs_alternatives` it keeps many plans, against which the gun can score its shots. All
  /// functions below need this call first.
  Intent drive(const Tick& tick, bool needs_alternatives);

  /// Returns the route along which the plan takes us.
  Route route(const Tick& tick) const;
  /// Returns where the plan has us on `turn`.
  Vec2 position_on(const Tick& tick, int turn) const;
  /// Returns roughly where the plan meets the last wave that it knows of. We are at `position` now.
  Vec2 destination(Vec2 position) const;

  /// Returns the plans that we could still change to on `turn`, since they do not part from ours
  /// before it.
  AlternativePlans alternatives_until(int turn) const;
  /// Changes to the plan that is best given the shadows of a bullet that we are about to fire.
  void take_best_plan_behind(const BulletPath& bullet);

 private:
  void replan(const Tick& tick, bool with_alternatives);
  void weigh_waves(const Tick& tick);

  const Settings& settings_;
  const Duel& duel_;
  const EnemyWaves& waves_;
  /// The waves that the plans were made for, the first to arrive first.
  std::vector<WeightedWave> weighted_waves_;
  std::vector<Pilot> pilots_;
  /// The plans that were made on `plan_turn_`, the cheapest first.
  std::vector<Plan> plans_;
  /// The plan that we follow.
  Plan plan_;
  int plan_turn_ = 0;
  /// The plans steer round where the enemy was when they were made.
  Vec2 centre_;
  /// Where the last intent should have taken us.
  Vec2 expected_;
  int replan_turn_ = 0;
  bool has_alternatives_ = false;
};

}  // namespace epicycle
