#include "radar/radar.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// Enough to swing half a circle to the target. If it is still unseen then, it is not there.
constexpr int turns_to_swing = 5;

bool wants_lock(RadarMode mode, const BotState& self) {
  return mode == RadarMode::lock || (mode == RadarMode::automatic && self.enemy_count == 1);
}

}  // namespace

double radar_turn_rate(const RadarSettings& settings, const Tick& tick, const Track* target) {
  constexpr double limit = rules::max_radar_turn_rate;
  const BotState& self = tick.self;
  if (target != nullptr && wants_lock(settings.mode, self) &&
      tick.turn - target->scan_turn < turns_to_swing) {
    // A turn of driving by both bots shifts the enemy by less than its own radius.
    const double turn =
        relative_angle(direction_of(target->position - self.position) - self.radar_direction);
    return std::clamp(turn + std::copysign(settings.lock_margin, turn), -limit, limit);
  }
  return self.radar_sweep < 0 ? -limit : limit;
}

}  // namespace epicycle
