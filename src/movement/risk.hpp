#pragma once

#include <array>
#include <span>
#include <vector>

#include "epicycle/tick.hpp"
#include "tracking/track.hpp"

namespace epicycle {

/// How dangerous each place is among several enemies. Most bots shoot at their nearest, so the safe
/// places are far from the strong, and nobody's nearest.
class RiskMap {
 public:
  RiskMap(const Field& field, const Tick& tick, std::span<const Track> enemies);

  /// The risk of driving to `place` along the unit vector `course`.
  double at(Vec2 place, Vec2 course) const;

 private:
  struct Shooter {
    Vec2 position;
    double strength;
    /// The distances to its nearest other targets.
    std::array<double, 3> rivals;
  };

  std::vector<Shooter> shooters_;
};

}  // namespace epicycle
