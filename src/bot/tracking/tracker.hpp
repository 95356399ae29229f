#pragma once

#include <span>
#include <vector>

#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Keeps a track of each living bot that has been seen lately. It lasts for one round.
class Tracker {
 public:
  Tracker(const TrackerSettings& settings, std::vector<BotId> teammates);

  /// `relayed` are earlier ticks of our teammates.
  void update(const Tick& tick, std::span<const Tick> relayed = {});

  /// The enemies, in order of id.
  std::span<const Track> tracks() const { return enemies_; }
  std::span<const Track> mates() const { return mates_; }
  /// Whether every living enemy has a track, and no dead one has.
  bool is_complete() const { return is_complete_; }
  /// Null if that bot is dead, lost or not an enemy. Valid until the next update.
  const Track* find(BotId id) const;

 private:
  void take_events(const Tick& tick, bool is_relayed);
  void drop_the_uncounted(const Tick& tick);
  void drop_the_absent(const Tick& tick);

  TrackerSettings settings_;
  std::vector<BotId> teammates_;
  std::vector<Track> enemies_;
  std::vector<Track> mates_;
  int enemy_count_ = 0;
  int last_death_turn_ = 0;
  double radar_direction_ = 0;
  bool is_complete_ = false;
};

}  // namespace epicycle
