#pragma once

#include <vector>

#include "bot/movement/movement.hpp"

namespace epicycle {

/// Goes looking for enemies, in a field that is larger than the radar can see. It heads wherever
/// the radar would sweep the most new ground for the least driving.
class Patrol final : public Movement {
 public:
  Intent drive(const Scene& scene) override;

 private:
  Vec2 choose_goal(const Scene& scene) const;

  /// The points of a grid that have not been within the radar's range.
  std::vector<Vec2> unswept_;
  /// Whether the centre has been put back among them, for the bots that drive there.
  bool has_centre_ = false;
  Vec2 goal_;
  int replan_turn_ = 0;
};

}  // namespace epicycle
