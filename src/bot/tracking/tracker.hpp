// Turns scans into a track for each bot, and drops the tracks of bots that are dead or lost.
#pragma once

#include <span>
#include <vector>

#include "bot/tracking/track.hpp"

namespace epicycle {

inline const Setting<int> gun_stale_turns(
    "gun.stale_turns", 12, {0, 100},
    "An enemy that was last scanned more than this many turns ago gets head-on aim, and is passed "
    "over as a target for one that has been seen since.",
    Tag::leading_gun);

/// Keeps a track of each living bot that has been seen lately. It lasts for a round.
class Tracker {
 public:
  Tracker(const Settings& settings, std::vector<BotId> teammate_ids);

  /// Takes in a tick of ours, and before it the earlier ticks that teammates have `relayed`.
  void update(const Tick& tick, std::span<const Tick> relayed = {});

  /// Returns the enemies' tracks, in order of id.
  std::span<const Track> tracks() const { return enemies_; }
  std::span<const Track> teammates() const { return teammates_; }
  /// Whether every living enemy has a track, and no dead one has.
  bool is_complete() const { return is_complete_; }
  /// Returns an enemy's track, which is valid until the next update, or null if it has none.
  const Track* find(BotId id) const;
  /// Returns the enemy to fight, or null if there are no tracks. It is the nearest one whose track
  /// is fresh, with a bias to the `current` target so that the gun does not turn to and fro.
  const Track* choose_target(const Tick& tick, BotId current) const;

 private:
  void take_events(const Tick& tick, bool is_relayed);
  void drop_dead_by_count(const Tick& tick);
  void drop_missed_by_radar(const Tick& tick);

  const Settings& settings_;
  std::vector<BotId> teammate_ids_;
  std::vector<Track> enemies_;
  std::vector<Track> teammates_;
  int enemy_count_ = 0;
  int last_death_turn_ = 0;
  double radar_direction_ = 0;
  bool is_complete_ = false;
};

}  // namespace epicycle
