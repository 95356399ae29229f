// "Minimum risk": what each place is worth among several bots, apart from the bullets in the air.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bot/movement/pilot.hpp"
#include "bot/tracking/known_bots.hpp"

namespace epicycle {

/// How the shots between us and one enemy have gone in melees.
struct EnemyRating {
  /// How much the enemy's bullets cost us, as `MeleeEnemy::menace` says.
  double menace = 1;
  /// The range at which half of our shots would hit the enemy.
  double even_range = 0;
};

/// Most bots shoot at their nearest rival, so the safe places are far from good guns, and are
/// nobody's nearest. But the points for damage are near the bots that we can hit. A map lasts for
/// one plan.
class RiskMap {
 public:
  /// `ratings` has an entry for each of the known enemies.
  RiskMap(const Settings& settings, const Field& field, const Tick& tick, const KnownBots& known,
          std::span<const EnemyRating> ratings);

  /// Returns the cost of a leg, in energy. It is below 0 where we gain more than we risk.
  double of(const PredictedBot& from, const PredictedBot& to) const;

 private:
  struct Shooter {
    Route route;
    EnemyRating rating;
    /// How much this enemy draws us. An enemy that is easy to hit draws more, and in a team only
    /// the chosen one does.
    double lure = 0;
    /// The squared distances from this enemy to the three nearest other enemies that it may shoot
    /// at.
    std::array<double, 3> rivals{};
  };

  double collision_cost(const PredictedBot& from, const PredictedBot& to, const Route& route) const;
  double in_line_cost(Vec2 shooter, Vec2 place, int turn) const;
  double clearness(Vec2 enemy, Vec2 place, int turn) const;

  const Settings& settings_;
  /// Scales the risk of bullets and collisions against the chance to hit.
  double risk_weight_;
  /// The energy that it is worth to be sure of hitting an enemy.
  double greed_;
  std::vector<Shooter> shooters_;
  std::span<const Teammate> teammates_;
};

}  // namespace epicycle
