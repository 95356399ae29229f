#pragma once

#include <span>

#include "epicycle/tick.hpp"
#include "settings/settings.hpp"
#include "tracking/enemy.hpp"

namespace epicycle {

/// Follows the shots of one enemy among several. Its scans are sparse and it may be aiming at
/// anyone, so it has waves only for real shots, unless a radar holds it. It lasts for a round.
class MeleeWatch {
 public:
  /// `fresh_turns` is for how many turns running a radar has seen it, ours or a teammate's.
  MeleeWatch(const MeleeSettings& settings, Enemy& enemy, int& fresh_turns)
      : settings_(settings), enemy_(enemy), fresh_turns_(fresh_turns) {}

  /// Call on every tick of the melee, with the enemy's track if it has one, and the earlier ticks
  /// that teammates have relayed.
  void update(const Tick& tick, const Track* track, std::span<const Tick> relayed);

  /// Whether its shots are known to the turn, so that there is something to learn from every wave.
  bool is_locked() const;

 private:
  const MeleeSettings& settings_;
  Enemy& enemy_;
  int& fresh_turns_;
};

}  // namespace epicycle
