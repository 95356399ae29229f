#include "radar/radar.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// Enough to swing half a circle to the target. If it is still unseen then, it is not there.
constexpr int turns_to_swing = 5;
constexpr int sweep_turns = 8;

bool wants_lock(RadarMode mode, const BotState& self) {
  return mode == RadarMode::lock || (mode == RadarMode::automatic && self.enemy_count == 1);
}

// Only on a scan, so that a search goes on until it finds someone; and only with every enemy known
// and fresh, since one that is dead or lost would hold the radar to its last place.
bool can_turn_back(const Tick& tick, std::span<const Track> tracks) {
  const auto is_fresh = [&](const Track& track) {
    return tick.turn - track.scan_turn <= sweep_turns;
  };
  return !tick.events.scans.empty() && !tracks.empty() &&
         std::ssize(tracks) == tick.self.enemy_count && std::ranges::all_of(tracks, is_fresh);
}

}  // namespace

double radar_turn_rate(const RadarSettings& settings, const Tick& tick,
                       std::span<const Track> tracks, const Track* target) {
  constexpr double limit = rules::max_radar_turn_rate;
  const BotState& self = tick.self;
  if (target != nullptr && wants_lock(settings.mode, self) &&
      tick.turn - target->scan_turn < turns_to_swing) {
    // A turn of driving by both bots shifts the enemy by less than its own radius.
    const double turn =
        relative_angle(direction_of(target->position - self.position) - self.radar_direction);
    return std::clamp(turn + std::copysign(settings.lock_margin, turn), -limit, limit);
  }
  if (settings.mode == RadarMode::automatic && can_turn_back(tick, tracks)) {
    const Track stalest = std::ranges::min(tracks, {}, &Track::scan_turn);
    const double bearing = direction_of(stalest.position - self.position);
    return std::copysign(limit, relative_angle(bearing - self.radar_direction));
  }
  return self.radar_sweep < 0 ? -limit : limit;
}

}  // namespace epicycle
