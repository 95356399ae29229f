// The movement for melees and team games: wave surfing combined with "minimum risk" movement.
#pragma once

#include <span>
#include <vector>

#include "bot/melee/risk.hpp"
#include "bot/movement/plan.hpp"
#include "bot/movement/scene.hpp"

namespace epicycle {

/// Waves come from all sides in a melee, so there is no orbit to keep to. The planner gets a fan of
/// straight courses, and the risk map for its cost of position. It lasts for a round.
class MeleeSurfer {
 public:
  /// Each plan leaves its courses in `last_courses`, for the next plan to try again.
  MeleeSurfer(const Settings& settings, std::vector<Pilot>& last_courses)
      : settings_(settings), last_courses_(last_courses) {}

  /// Returns the body's part of the intent. `ratings` has an entry for each known enemy. If the gun
  /// is busy with a search of its own on this turn, a plan that is due waits for the next.
  Intent drive(const Scene& scene, std::span<const EnemyRating> ratings, bool is_gun_busy);

  /// Returns the route along which the plan takes us. Call `drive` first.
  Route route(const Tick& tick) const { return route_of(plan_, pilots_, PredictedBot::of(tick)); }

 private:
  void replan(const Scene& scene, std::span<const EnemyRating> ratings);

  const Settings& settings_;
  std::vector<Pilot>& last_courses_;
  std::vector<Pilot> pilots_;
  Plan plan_;
  int replan_turn_ = 0;
};

}  // namespace epicycle
