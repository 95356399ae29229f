#include "bot/tracking/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace epicycle {
namespace {

const Setting<int> tracker_forget_turns(
    "tracker.forget_turns", 40, {10, 500},
    "Turns without a scan after which an enemy's position is no longer believed.");

const Setting<double> gun_switch_ratio("gun.switch_ratio", 0.8, {0.1, 1},
                                       "Another enemy becomes the target once it is nearer than "
                                       "this fraction of the target's distance.",
                                       Tag::several_bots);

// A hit says what its victim has left, which a scan of the same turn may or may not show.
std::optional<double> energy_after_hits(const Events& events, BotId id) {
  std::optional<double> least;
  for (const BulletHit& hit : events.hits) {
    if (hit.victim == id && (!least || hit.victim_energy < *least)) least = hit.victim_energy;
  }
  return least;
}

bool reports_death(const Events& events, BotId id) {
  return std::ranges::count(events.deaths, id) > 0 || energy_after_hits(events, id).value_or(0) < 0;
}

// Whether the radar has gone right across every bearing at which the bot could be by now.
bool is_missed_by_radar(const Track& track, const Tick& tick) {
  const Vec2 line = track.position - tick.self.position;
  // We may have driven as far as it has.
  const double drift = 2 * rules::max_speed * (tick.turn - track.scan_turn);
  const double run = std::abs(track.radar_run);
  if (run > 360 + rules::max_radar_turn_rate) return true;
  if (drift >= length(line)) return false;
  const double spread = to_degrees(std::asin(drift / length(line)));
  const double behind = absolute_angle((tick.self.radar_direction - direction_of(line)) *
                                       std::copysign(1.0, track.radar_run));
  return behind > spread && behind + spread < run;
}

}  // namespace

Tracker::Tracker(const Settings& settings, std::vector<BotId> teammate_ids)
    : settings_(settings), teammate_ids_(std::move(teammate_ids)) {}

void Tracker::update(const Tick& tick, std::span<const Tick> relayed) {
  for (const Tick& other : relayed) take_events(other, true);
  take_events(tick, false);
  drop_dead_by_count(tick);
  drop_missed_by_radar(tick);
  // The number of tracks alone can mislead, since a dead bot's may stand in for an enemy never
  // found.
  const auto seen_since = [&](const Track& track) { return track.scan_turn > last_death_turn_; };
  is_complete_ = std::ssize(enemies_) == enemy_count_ &&
                 (is_complete_ || std::ranges::all_of(enemies_, seen_since));
}

const Track* Tracker::find(BotId id) const {
  const auto found = std::ranges::find(enemies_, id, &Track::id);
  return found == enemies_.end() ? nullptr : &*found;
}

const Track* Tracker::choose_target(const Tick& tick, BotId current) const {
  const auto cost = [&](const Track& track) {
    const bool stale = tick.turn - track.scan_turn >= settings_[gun_stale_turns];
    const double range = distance(tick.self.position, track.position);
    return std::pair(stale, track.id == current ? range * settings_[gun_switch_ratio] : range);
  };
  const auto best = std::ranges::min_element(enemies_, {}, cost);
  return best == enemies_.end() ? nullptr : &*best;
}

void Tracker::take_events(const Tick& tick, bool is_relayed) {
  for (const Scan& scan : tick.events.scans) {
    std::vector<Track>& tracks =
        std::ranges::count(teammate_ids_, scan.id) > 0 ? teammates_ : enemies_;
    // Tracks are kept in order of id, so that the server's order of events cannot sway a decision.
    const auto place = std::ranges::lower_bound(tracks, scan.id, {}, &Track::id);
    if (place != tracks.end() && place->id == scan.id) {
      if (tick.turn > place->scan_turn) *place = extend_track(*place, scan, tick.turn, settings_);
    } else if (!is_relayed || tick.turn > last_death_turn_) {  // An old scan may be of a dead bot.
      tracks.insert(place, start_track(scan, tick.turn));
    }
  }
  for (Track& enemy : enemies_) {
    if (enemy.scan_turn > tick.turn) continue;
    enemy.energy = energy_after_hits(tick.events, enemy.id).value_or(enemy.energy);
  }
  for (std::vector<Track>* tracks : {&enemies_, &teammates_}) {
    std::erase_if(*tracks, [&](const Track& track) {
      return track.energy < 0 || reports_death(tick.events, track.id);
    });
  }
}

// Old servers do not say who died. Once all the living have been seen since, the rest are dead.
void Tracker::drop_dead_by_count(const Tick& tick) {
  if (tick.self.enemy_count < enemy_count_) last_death_turn_ = tick.turn;
  enemy_count_ = tick.self.enemy_count;
  const auto seen_since = [&](const Track& track) { return track.scan_turn > last_death_turn_; };
  if (std::ranges::count_if(enemies_, seen_since) >= enemy_count_) {
    std::erase_if(enemies_, [&](const Track& track) { return !seen_since(track); });
  }
}

// Drops the bots that the radar should have found by now. Counting the living is no help with
// teammates, or while some enemies are beyond the radar's range.
void Tracker::drop_missed_by_radar(const Tick& tick) {
  const double before = std::exchange(radar_direction_, tick.self.radar_direction);
  // In a duel the enemy that a sweep misses is out of range, and where it was is our best guess.
  const bool is_duel = enemy_count_ == 1 && last_death_turn_ == 0;
  const double turned = tick.self.is_droid ? 0 : relative_angle(radar_direction_ - before);
  for (std::vector<Track>* tracks : {&enemies_, &teammates_}) {
    for (Track& track : *tracks) {
      if (track.scan_turn == tick.turn) continue;
      track.radar_run = turned + (turned * track.radar_run > 0 ? track.radar_run : 0);
    }
    std::erase_if(*tracks, [&](const Track& track) {
      const int age = tick.turn - track.scan_turn;
      // A bot that is out of our range can be in a teammate's, whose update comes a turn late.
      const bool may_be_gone = age > 1 && (tracks == &teammates_ || !is_duel);
      return age > settings_[tracker_forget_turns] ||
             (may_be_gone && is_missed_by_radar(track, tick));
    });
  }
}

}  // namespace epicycle
