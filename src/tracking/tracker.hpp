#pragma once

#include <span>
#include <vector>

#include "config/settings.hpp"
#include "epicycle/tick.hpp"
#include "tracking/track.hpp"

namespace epicycle {

/// Keeps a track of each living enemy that the radar has seen lately. It lasts for one round.
class Tracker {
 public:
  Tracker(const TrackerSettings& settings, std::vector<BotId> teammates);

  void update(const Tick& tick);

  std::span<const Track> tracks() const { return tracks_; }
  /// Null if that bot is dead, lost or not an enemy. Valid until the next update.
  const Track* find(BotId id) const;

 private:
  void take_scan(const Scan& scan, int turn);
  void drop_the_dead(const Tick& tick);

  TrackerSettings settings_;
  std::vector<BotId> teammates_;
  std::vector<Track> tracks_;
  int enemy_count_ = 0;
  int last_death_turn_ = 0;
};

}  // namespace epicycle
