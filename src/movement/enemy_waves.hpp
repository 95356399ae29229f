#pragma once

#include <optional>
#include <span>
#include <vector>

#include "movement/danger.hpp"
#include "movement/enemy_wave.hpp"
#include "settings/settings.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// Keeps a threat for each enemy bullet in the air, and learns from how each one ends.
class EnemyWaves {
 public:
  EnemyWaves(const Settings& settings, ModelTable models)
      : all_(settings), settings_(settings.surf), estimator_(settings, models) {}

  /// Call after the duel has taken in the tick. Returns whether the danger has changed.
  bool update(const Duel& duel, const Tick& tick, const KnownBots& known);

  /// In order of firing.
  std::span<const EnemyWave> all() const { return threats_; }
  const DangerEstimator& estimator() const { return estimator_; }
  /// How well the enemy hits us in a melee.
  const HitRate& melee_hit_rate() const { return melee_hit_rate_; }

 private:
  bool settle(const Duel& duel);
  bool shade(const Duel& duel, const Tick& tick);
  bool shade_by_mates(const Duel& duel, const Tick& tick, std::span<const FriendlyBullet> bullets);
  void add(const Duel& duel, const Tick& tick, const KnownBots& known, const Wave& wave);

  Situation situation(const Duel& duel) const {
    return {all_, duel.game().field, duel.incoming().history()};
  }

  const Settings& all_;
  const SurfSettings& settings_;
  DangerEstimator estimator_;
  std::vector<EnemyWave> threats_;
  HitRate melee_hit_rate_;
  /// The teammates' bullets whose shadows the threats have.
  std::vector<FriendlyBullet> friendly_;
  int round_ = 0;
};

}  // namespace epicycle
