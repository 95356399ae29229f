// The enemy waves that a sparring surfer tracks, and the danger of each guess factor on them.
#pragma once

#include <vector>

#include "arena/sparring/learners.hpp"

namespace epicycle::arena::sparring {

/// How a surfer estimates the danger on a wave.
struct DangerModel {
  /// These learners are given the enemy bullets that we see, which are those that hit us or a
  /// bullet of ours.
  std::vector<WeightedLearner> bullets{};
  /// These learners are given the guess factor that we visited on every wave. Avoiding those
  /// flattens our movement, so that a learning gun finds no peak.
  std::vector<WeightedLearner> flattener{};
  /// The flattener is used while the enemy's hit rate is above this.
  double flatten_above = 0.09;
  /// Whether the surfer expects linear targeting from the start, as well as head-on targeting.
  bool expects_lead = false;
  /// Whether the surfer treats the shadows of its own bullets as safe.
  bool sees_shadows = false;
};

struct EnemyWave : Wave {
  Histogram danger{};
  /// The fraction of each bin that lies outside the shadows of our bullets.
  Histogram exposure{};
  bool has_reached_us = false;

  /// Returns the danger between two guess factors, without what lies in bullet shadows.
  [[nodiscard]] double danger_between(double low, double high) const;
};

class EnemyWaves {
 public:
  explicit EnemyWaves(DangerModel model);
  void update(const Tracker& tracker);

  /// Returns the waves that can still hit us, in the order in which they will arrive.
  [[nodiscard]] const std::vector<EnemyWave>& waves() const { return waves_; }

 private:
  /// Learns from an enemy bullet that has been seen, and removes its wave. Returns false if the
  /// bullet was on no known wave.
  bool learn_from(const Bullet& bullet, int now);
  void retire_passed_waves(const Track& me);
  void assess(EnemyWave& enemy_wave);

  DangerModel model_;
  std::vector<EnemyWave> waves_;
  int round_ = 0;
  double waves_met_ = 0;
  double hits_taken_ = 0;
};

}  // namespace epicycle::arena::sparring
