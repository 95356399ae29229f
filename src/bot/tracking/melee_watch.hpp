#pragma once

#include <span>

#include "bot/settings/settings.hpp"
#include "bot/tracking/enemy.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Follows the shots of one enemy among several. Its scans are sparse and it may be aiming at
/// anyone, so it has waves only for real shots, unless a radar holds it. It lasts for a round.
class MeleeWatch {
 public:
  MeleeWatch(const MeleeSettings& settings, Enemy& enemy, Crossfire& crossfire)
      : settings_(settings), enemy_(enemy), crossfire_(crossfire) {}

  /// Call on every tick of the melee, with the enemy's track if it has one, and the earlier ticks
  /// that teammates have relayed.
  void update(const News& news, const Track* track, std::span<const Tick> relayed);

  /// Whether its shots are known to the turn, so that there is something to learn from every wave.
  bool is_locked() const;

 private:
  const MeleeSettings& settings_;
  Enemy& enemy_;
  Crossfire& crossfire_;
  /// For how many turns running a radar has seen it, ours or a teammate's.
  int fresh_turns_ = 0;
};

}  // namespace epicycle
