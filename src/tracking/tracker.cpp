#include "tracking/tracker.hpp"

#include <algorithm>
#include <utility>

namespace epicycle {
namespace {

bool reports_death(const Events& events, BotId id) {
  const auto killed = [id](const BulletHit& hit) {
    return hit.victim == id && hit.victim_energy < 0;
  };
  return std::ranges::count(events.deaths, id) > 0 || std::ranges::any_of(events.hits, killed);
}

}  // namespace

Tracker::Tracker(const TrackerSettings& settings, std::vector<BotId> teammates)
    : settings_(settings), teammates_(std::move(teammates)) {}

void Tracker::update(const Tick& tick) {
  for (const Scan& scan : tick.events.scans) {
    if (std::ranges::count(teammates_, scan.id) == 0) take_scan(scan, tick.turn);
  }
  for (const BulletHit& hit : tick.events.hits) {
    const auto victim = std::ranges::find(tracks_, hit.victim, &Track::id);
    if (victim != tracks_.end()) victim->unscanned_damage += hit.damage;
  }
  drop_the_dead(tick);
  std::erase_if(tracks_, [&](const Track& track) {
    return tick.turn - track.scan_turn > settings_.forget_turns;
  });
}

const Track* Tracker::find(BotId id) const {
  const auto found = std::ranges::find(tracks_, id, &Track::id);
  return found == tracks_.end() ? nullptr : &*found;
}

void Tracker::take_scan(const Scan& scan, int turn) {
  // In order of id, so that the server's order of events cannot sway a decision.
  const auto place = std::ranges::lower_bound(tracks_, scan.id, {}, &Track::id);
  if (place == tracks_.end() || place->id != scan.id) {
    tracks_.insert(place, start_track(scan, turn));
  } else if (turn > place->scan_turn) {
    *place = extend_track(*place, scan, turn, settings_);
  }
}

void Tracker::drop_the_dead(const Tick& tick) {
  std::erase_if(tracks_, [&](const Track& track) {
    return track.energy < 0 || reports_death(tick.events, track.id);
  });

  // Old servers do not say who died. Once all the living have been seen since, the rest are dead.
  if (tick.self.enemy_count < enemy_count_) last_death_turn_ = tick.turn;
  enemy_count_ = tick.self.enemy_count;
  const auto seen_since = [&](const Track& track) { return track.scan_turn > last_death_turn_; };
  if (std::ranges::count_if(tracks_, seen_since) >= enemy_count_) {
    std::erase_if(tracks_, [&](const Track& track) { return !seen_since(track); });
  }
}

}  // namespace epicycle
