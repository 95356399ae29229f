#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/movement/danger.hpp"
#include "bot/movement/enemy_wave.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/enemy.hpp"

namespace epicycle {

/// Keeps the danger of each of one enemy's bullets in the air, and learns from how each one ends.
/// It lasts for a round.
class EnemyWaves {
 public:
  /// How the turn differs from one of a plain duel.
  struct Context {
    std::span<const FriendlyBullet> friendly_bullets{};
    /// Of the shot that was detected on this turn, if one was.
    Targeting targeting{};
    bool learns_from_bullets = true;
    bool learns_from_visits = true;
    /// Whether to surf a shot that is due before its drop in energy shows: a "gun-heat wave".
    bool foresees = false;
  };

  EnemyWaves(const Settings& settings, const Enemy& enemy, DangerEstimator& estimator)
      : settings_(settings), enemy_(enemy), estimator_(estimator) {}

  /// Call once the enemy is up to date and in contact. Returns whether the danger has changed.
  bool update(const News& news, const Context& context);
  /// Call once after that: what is learned from waves that showed no bullet can wait for the reply.
  void learn();
  /// Likewise, in a duel. If a shot is due on the next turn, the enemy has seen all that it will
  /// aim by, so most of the forecast can be made now.
  void prepare();

  /// In order of firing.
  std::span<const EnemyWave> all() const { return waves_; }

 private:
  struct Prepared {
    int turn;
    double power;
    std::vector<Density> recalled;
  };

  bool follow_shots(const Tick& tick, const Context& context);
  void add(const Tick& tick, const Wave& wave, const Targeting& targeting);
  bool shade(const Tick& tick);
  bool shade_by_mates(const Tick& tick, std::span<const FriendlyBullet> bullets);
  bool settle(const Context& context);
  const Field& field() const { return enemy_.game().field; }
  Situation situation() const { return {settings_, field(), enemy_.incoming().history()}; }

  const Settings& settings_;
  const Enemy& enemy_;
  DangerEstimator& estimator_;
  std::vector<EnemyWave> waves_;
  std::optional<Prepared> prepared_;
  bool has_visits_to_learn_ = false;
  /// The teammates' bullets whose shadows the waves have.
  std::vector<FriendlyBullet> friendly_;
};

}  // namespace epicycle
