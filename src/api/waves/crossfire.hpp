// Distinguishes the energy that a bot loses to other bots' hits from the energy that it spends on
// shots. We are not told of those hits, but they change both bots' energy, which would hide real
// shots and suggest false ones.
#pragma once

#include <span>
#include <vector>

#include "api/waves/bullet_path.hpp"

namespace epicycle {

/// Remembers the shots that enemies have fired in a melee, at whomever. It lasts for a round.
class Crossfire {
 public:
  void add(BotId shooter, const Shot& shot);

  /// Gives it our teammates' bullets. A teammate tells us of a hit a turn late, by when our own
  /// scan may have shown it.
  void set_friendly_bullets(std::span<const FriendlyBullet> bullets) {
    friendly_bullets_ = bullets;
  }

  /// Returns the part of `drop` that no hit by a teammate, or by or on another enemy, explains.
  /// `drop` is the energy that a bot has lost between our scan on the turn `since` and `scan`, on
  /// `turn`.
  double unexplained(const Scan& scan, int since, int turn, double drop) const;

 private:
  struct Entry {
    BotId shooter;
    Shot shot;
  };

  std::vector<Entry> shots_;
  std::span<const FriendlyBullet> friendly_bullets_;
};

}  // namespace epicycle
