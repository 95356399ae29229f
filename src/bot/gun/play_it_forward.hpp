#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "bot/learning/knn.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/history.hpp"
#include "bot/tracking/launch.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// "Play it forward": everywhere that one enemy has driven in melee. Its moves there answer other
/// bots more than us, so guess factors do not carry over; instead similar moments are played
/// forward from where it is now.
class PlayItForward {
 public:
  struct Landing {
    Vec2 position;
    double weight;
  };

  PlayItForward(const MeleeSettings& settings, const Metric& metric, const Field& field);

  /// Takes in a scan that is later than all of `stretch`, which is the enemy's unbroken path so far
  /// and starts each round empty. `rival` is the bot nearest to the enemy, which it is taken to be
  /// circling.
  void extend(History& stretch, const Track& enemy, Vec2 rival);

  /// Where the enemy may be when `shot` arrives. The weights add up to 1, unless there are none.
  std::vector<Landing> play_forward(const Shot& shot) const;

 private:
  /// A scan, from which a replay can start.
  struct Anchor {
    /// Counted from the first step of the game.
    std::size_t step;
    /// The last step of its unbroken stretch, once that has ended.
    std::optional<std::size_t> stretch_end;
    Vec2 course;
    double side;
  };

  /// The steps after an anchor, turned and if need be mirrored to start as the enemy is now.
  struct Replay {
    const Anchor* anchor;
    double weight;
    std::span<const Vec2> steps;
    /// The muzzle, moved into the place and bearing of those steps.
    Vec2 muzzle;
    /// The bullet does not arrive before this step.
    std::size_t step;
  };

  std::vector<Replay> replays_for(const Shot& shot) const;
  std::size_t last_step() const { return dropped_steps_ + steps_.size() - 1; }

  const MeleeSettings& settings_;
  Field field_;
  /// The last scan, and its features.
  int scan_turn_ = 0;
  Features features_;
  std::size_t capacity_;
  Knn knn_;
  /// One for each wave that the search holds, and a position for each turn since the oldest
  /// or before.
  std::deque<Anchor> anchors_;
  std::vector<Vec2> steps_;
  std::size_t dropped_steps_ = 0;
};

}  // namespace epicycle
