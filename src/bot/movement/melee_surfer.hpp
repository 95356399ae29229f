#pragma once

#include <vector>

#include "bot/movement/movement.hpp"
#include "bot/movement/planner.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

/// Melee surfing. Waves come from all sides, so there is no orbit to keep to: the planner gets a
/// fan of straight courses, and the minimum-risk map for its cost of position.
class MeleeSurfer final : public Movement {
 public:
  /// Each plan leaves its courses in `last_courses`, for the next to try again.
  MeleeSurfer(const Settings& settings, std::vector<Pilot>& last_courses)
      : settings_(settings), last_courses_(last_courses) {}

  Intent drive(const Scene& scene) override;
  Route route(const Scene& scene) const override {
    return route_of(plan_, pilots_, PredictedBot::of(scene.tick));
  }

 private:
  void replan(const Scene& scene);

  const Settings& settings_;
  std::vector<Pilot>& last_courses_;
  std::vector<Pilot> pilots_;
  Plan plan_;
  int replan_turn_ = 0;
};

}  // namespace epicycle
