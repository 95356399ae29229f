// Keeps an `EnemyWave` for each of one enemy's bullets in the air, and learns from how each one
// ends.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/waves/enemy.hpp"
#include "bot/waves/enemy_wave.hpp"

namespace epicycle {

/// Follows the real waves in an enemy's log with forecasts and shadows. It lasts for a round.
class EnemyWaves {
 public:
  /// Says how a turn differs from one of a plain duel.
  struct Context {
    std::span<const FriendlyBullet> friendly_bullets{};
    /// Whom the shot that was detected on this turn was meant for, if there was one.
    Targeting targeting{};
    bool learns_from_bullets = true;
    bool learns_from_visits = true;
    /// Whether to surf a shot that is due, a turn before its energy drop shows: a "gun-heat wave".
    bool uses_gun_heat_waves = false;
  };

  EnemyWaves(const Settings& settings, const Enemy& enemy, DangerEstimator& estimator)
      : settings_(settings), enemy_(enemy), estimator_(estimator) {}

  /// Call this on every tick, once the enemy is up to date. Returns whether the danger has changed.
  bool update(const NewTicks& new_ticks, const Context& context);
  /// Learns from the waves that passed on the last turn, which can wait until after its reply.
  void learn();
  /// Makes most of the forecast for a shot that is due on the next turn of a duel. The enemy has
  /// already seen all that it will aim by, so this can be done between turns.
  void prepare();

  /// Returns the waves that have yet to pass us, in the order in which they were fired.
  std::span<const EnemyWave> all() const { return waves_; }

 private:
  /// What `prepare` worked out, and for which shot.
  struct Prepared {
    int turn;
    double power;
    std::vector<Density> recalled;
  };

  // Each of these returns whether it has changed the danger.
  bool update_own_shadows(const Tick& tick);
  bool update_teammate_shadows(const Tick& tick, std::span<const FriendlyBullet> bullets);
  bool add_new_wave(const Tick& tick, const Context& context);
  bool close_ended_waves(const Context& context);

  void add(const Tick& tick, const LoggedWave& wave, const Targeting& targeting);
  const Field& field() const { return enemy_.game().field; }
  Situation situation() const { return {settings_, field(), enemy_.incoming().history()}; }

  const Settings& settings_;
  const Enemy& enemy_;
  DangerEstimator& estimator_;
  std::vector<EnemyWave> waves_;
  std::optional<Prepared> prepared_;
  bool has_visits_to_learn_ = false;
  /// The teammates' bullets whose shadows have been added to the waves.
  std::vector<FriendlyBullet> friendly_;
};

}  // namespace epicycle
