#pragma once

#include <array>
#include <span>
#include <vector>

#include "bot/movement/movement.hpp"
#include "bot/movement/predicted_bot.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/known_bots.hpp"

namespace epicycle {

/// What each place is worth among several bots, apart from the bullets in the air. Most bots shoot
/// at their nearest, so the safe places are far from good guns, and nobody's nearest; but the
/// points for damage are near the bots that we can hit.
class RiskMap {
 public:
  /// `ratings` has an entry for each of the known enemies.
  RiskMap(const Settings& settings, const Field& field, const Tick& tick, const KnownBots& known,
          std::span<const EnemyRating> ratings);

  /// The cost of a leg, in energy. It is below 0 where we gain more than we risk.
  double of(const PredictedBot& from, const PredictedBot& to) const;

 private:
  struct Shooter {
    Route route;
    EnemyRating rating;
    /// How much it draws us: more if it is easy to hit, and alone if it is the team's choice.
    double lure = 0;
    /// The squared distances to its nearest other targets.
    std::array<double, 3> rivals{};
  };

  double bump_cost(const PredictedBot& from, const PredictedBot& to, const Route& route) const;
  double clearness(Vec2 enemy, Vec2 place, int turn) const;
  double crossfire(Vec2 shooter, Vec2 place, int turn) const;

  const RiskSettings& settings_;
  double caution_;
  /// Of all that repels.
  double weight_;
  double greed_;
  std::vector<Shooter> shooters_;
  std::span<const Mate> mates_;
};

}  // namespace epicycle
