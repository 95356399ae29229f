#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/wave_log.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// The shots that enemies have fired in a melee, at whomever. We are not told when one hits
/// another, but both bots' energy shows it, and would hide their own shots. It lasts for a round.
class Crossfire {
 public:
  void add(BotId shooter, const FiredShot& shot);

  /// A teammate tells us of its hits a turn late, by when our own scan may have shown them.
  void set_friendly_bullets(std::span<const FriendlyBullet> bullets) {
    friendly_bullets_ = bullets;
  }

  /// `drop` is what a bot has lost between the scan of `since` and `scan`, which is of `turn`.
  /// Returns the part of that which no hit by a teammate, or by or on another enemy, explains.
  double unexplained(const Scan& scan, int since, int turn, double drop) const;

 private:
  struct Entry {
    BotId shooter;
    FiredShot shot;
  };

  std::vector<Entry> shots_;
  std::span<const FriendlyBullet> friendly_bullets_;
};

}  // namespace epicycle
