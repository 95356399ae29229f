#pragma once

#include <cmath>

#include "api/game/bearing.hpp"
#include "bot/settings/settings.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// Tells whether one enemy is out to ram us. It lasts for a game.
class RamDetector {
 public:
  /// Call on every tick of a duel. True if it closes by habit, or would soon arrive.
  bool update(const SurfSettings& settings, const Motion& enemy, Vec2 us) {
    const double closing =
        enemy.speed * dot(unit_vector(enemy.direction), unit_towards(enemy.position, us));
    aggression_ = std::lerp(aggression_, closing, settings.ramming_rate);
    return settings.anti_ram && (aggression_ > settings.ramming_speed ||
                                 distance(enemy.position, us) < settings.ramming_turns * closing);
  }

 private:
  /// A slow average of the speed at which the enemy drives at us.
  double aggression_ = 0;
};

}  // namespace epicycle
