#include "bot/radar/radar.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

const Setting<double> radar_lock_margin("radar.lock_margin", 15, {1, 22},
                                        "Degrees by which a locked radar swings past the enemy.",
                                        Tag::radar_lock);

const Setting<int> radar_patience_turns(
    "radar.patience_turns", 16, {1, 100},
    "Once an enemy has been unseen for more than this many turns, the radar stops turning back and "
    "makes whole circles.",
    Tag::several_bots | Tag::auto_radar);

// This many turns are enough to swing half a circle. A target that is still unseen then has gone.
constexpr int turns_to_turn_back = 5;

// The radar turns back only on a turn with a scan, so that a search goes on until it finds someone.
bool can_turn_back(const Settings& settings, const Tick& tick, std::span<const Track> targets) {
  const auto is_fresh = [&](const Track& track) {
    return tick.turn - track.scan_turn <= settings[radar_patience_turns];
  };
  return !tick.events.scans.empty() && !targets.empty() && std::ranges::all_of(targets, is_fresh);
}

}  // namespace

double radar_turn_rate(const Settings& settings, const Tick& tick, std::span<const Track> targets,
                       const Track* target) {
  constexpr double limit = rules::max_radar_turn_rate;
  const BotState& self = tick.self;
  if (settings[radar_mode] == RadarMode::automatic)
    target = targets.size() == 1 ? targets.data() : nullptr;
  if (target != nullptr && settings[radar_mode] != RadarMode::spin &&
      tick.turn - target->scan_turn < turns_to_turn_back) {
    // A turn of driving by both bots shifts the enemy by less than its own radius.
    const double turn =
        relative_angle(direction_of(target->position - self.position) - self.radar_direction);
    return std::clamp(turn + std::copysign(settings[radar_lock_margin], turn), -limit, limit);
  }
  if (settings[radar_mode] == RadarMode::automatic && can_turn_back(settings, tick, targets)) {
    const Track stalest = std::ranges::min(targets, {}, &Track::scan_turn);
    const double bearing = direction_of(stalest.position - self.position);
    return std::copysign(limit, relative_angle(bearing - self.radar_direction));
  }
  return self.radar_sweep < 0 ? -limit : limit;
}

}  // namespace epicycle
