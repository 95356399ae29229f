// "Play it forward": predicts an enemy by replaying what it did after similar moments. In a melee
// its moves answer other bots more than us, so guess factors would not carry over from shot to
// shot.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "api/waves/bullet_path.hpp"
#include "bot/learning/knn.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// Remembers everywhere that one enemy has driven in melees. It lasts for a game.
class PlayItForward {
 public:
  /// A place where one replay has the enemy when the bullet arrives.
  struct Endpoint {
    Vec2 position;
    double weight;
  };

  PlayItForward(const Settings& settings, const Metric& metric, const Field& field);

  /// Takes in a scan that is later than all of `recent_path`, which is the enemy's unbroken path so
  /// far and starts each round empty. `rival` is the bot nearest to the enemy, which it is taken to
  /// be circling.
  void extend(History& recent_path, const Track& enemy, Vec2 rival);

  /// Returns where the enemy may be when `shot` arrives. The weights add up to 1, unless there are
  /// none.
  std::vector<Endpoint> play_forward(const Shot& shot) const;

 private:
  /// A scan from which a replay can start. A step is one turn of driving, counted over the whole
  /// game.
  struct StartPoint {
    std::size_t step;
    /// The last step of the unbroken path that the scan is part of, once that path has ended.
    std::optional<std::size_t> path_end;
    /// The unit vector of the way that the enemy was driving.
    Vec2 course;
    /// The way that the enemy was circling its rival, as in `Moment`.
    double side;
  };

  /// The steps that followed a start point. Rather than turn and mirror every step to fit the enemy
  /// as it is now, a replay moves our muzzle into the frame of those steps.
  struct Replay {
    const StartPoint* start;
    double weight;
    std::span<const Vec2> steps;
    Vec2 muzzle;
    /// The bullet does not arrive before this step.
    std::size_t step;
  };

  std::vector<Replay> replays_for(const Shot& shot) const;
  std::size_t last_step() const { return dropped_steps_ + steps_.size() - 1; }

  const Settings& settings_;
  Field field_;
  /// The turn and the features of the last scan.
  int scan_turn_ = 0;
  Features features_;
  std::size_t capacity_;
  Knn knn_;
  /// There is a start point for each scan that the search holds.
  std::deque<StartPoint> start_points_;
  /// The enemy's position on every turn since the oldest start point, or a little earlier.
  std::vector<Vec2> steps_;
  std::size_t dropped_steps_ = 0;
};

}  // namespace epicycle
