#pragma once

#include <cmath>

#include "epicycle/rules.hpp"
#include "game/bearing.hpp"
#include "settings/settings.hpp"

namespace epicycle {

// An enemy is a rammer if it closes at this speed over a hundred turns or so, or would reach us in
// this many turns.
constexpr double ramming_speed = 3.5;
constexpr double aggression_rate = 0.01;
constexpr double ramming_turns = 25;

/// Tells whether one enemy is out to ram us. It lasts for a game.
class RamDetector {
 public:
  /// Call on every tick of a duel. True if it closes by habit, or would soon arrive.
  bool update(const SurfSettings& settings, const Motion& enemy, Vec2 us) {
    const double closing =
        enemy.speed * dot(unit_vector(enemy.direction), unit_towards(enemy.position, us));
    aggression_ = std::lerp(aggression_, closing, aggression_rate);
    return settings.anti_ram &&
           (aggression_ > ramming_speed || distance(enemy.position, us) < ramming_turns * closing);
  }

 private:
  /// A slow average of the speed at which the enemy drives at us.
  double aggression_ = 0;
};

}  // namespace epicycle
