// The enemy's waves, and how dangerous each part of them is.
#pragma once

#include <vector>

#include "arena/sparring/learners.hpp"

namespace epicycle::arena::sparring {

struct DangerModel {
  /// These learn from the enemy bullets that are seen: those that hit us or a bullet of ours.
  std::vector<WeightedLearner> bullets{};
  /// These learn where we went on every wave, so that a learning gun finds no favourite.
  std::vector<WeightedLearner> flattener{};
  /// The enemy hit rate above which the flattener has a say.
  double flatten_above = 0.09;
  /// Whether it fears linear aim from the start, as well as head-on aim.
  bool expects_lead = false;
  /// Whether it knows that no bullet gets past one of ours.
  bool sees_shadows = false;
};

struct EnemyWave : Wave {
  Histogram danger{};
  /// The part of each bin that no bullet of ours has swept.
  Histogram exposure{};
  bool has_reached_us = false;

  /// The danger that lies between two guess factors.
  [[nodiscard]] double danger_between(double low, double high) const;
};

class EnemyWaves {
 public:
  explicit EnemyWaves(DangerModel model);
  void update(const Tracker& tracker);

  /// The waves that can still hit us, the soonest first.
  [[nodiscard]] const std::vector<EnemyWave>& waves() const { return waves_; }

 private:
  /// Returns whether the bullet was on a known wave.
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
