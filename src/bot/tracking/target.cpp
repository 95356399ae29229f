#include "bot/tracking/target.hpp"

#include <algorithm>
#include <utility>

namespace epicycle {

const Track* choose_target(const GunSettings& settings, std::span<const Track> tracks,
                           const Tick& tick, BotId current) {
  const auto cost = [&](const Track& track) {
    const bool stale = tick.turn - track.scan_turn >= settings.stale_turns;
    const double range = distance(tick.self.position, track.position);
    return std::pair(stale, track.id == current ? range * settings.switch_ratio : range);
  };
  const auto best = std::ranges::min_element(tracks, {}, cost);
  return best == tracks.end() ? nullptr : &*best;
}

}  // namespace epicycle
