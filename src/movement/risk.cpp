#include "movement/risk.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tracking/predictor.hpp"

namespace epicycle {
namespace {

// An equal enemy at this distance, with no other target, is a risk of 1.
constexpr double unit_range = 300;
// Enemies are placed where they will be this many turns on.
constexpr int lead_turns = 4;
// A rival draws an enemy's fire only if it is clearly nearer than we are.
constexpr double clearly_nearer = 0.9;
// How much more a bot that drives along a line of fire is hit than one that crosses it.
constexpr double along_fire_cost = 1;

}  // namespace

RiskMap::RiskMap(const Field& field, const Tick& tick, std::span<const Track> enemies) {
  shooters_.reserve(enemies.size());
  for (const Track& enemy : enemies) {
    Arc arc(enemy, enemy.turn_rate, field);
    arc.advance(std::min(tick.turn - enemy.scan_turn + lead_turns, 3 * lead_turns));
    const double strength = std::clamp(enemy.energy / std::max(tick.self.energy, 1.0), 0.5, 2.0);
    shooters_.push_back({arc.position(), strength, {}});
  }
  for (Shooter& shooter : shooters_) {
    shooter.rivals.fill(std::numeric_limits<double>::infinity());
    for (const Shooter& rival : shooters_) {
      double& farthest = *std::ranges::max_element(shooter.rivals);
      if (&rival != &shooter)
        farthest = std::min(farthest, distance(shooter.position, rival.position));
    }
  }
}

double RiskMap::at(Vec2 place, Vec2 course) const {
  double risk = 0;
  for (const Shooter& shooter : shooters_) {
    const Vec2 line = place - shooter.position;
    const double range = std::max(length(line), 1.0);
    const auto nearer = std::ranges::count_if(
        shooter.rivals, [&](double rival) { return rival < clearly_nearer * range; });
    const double along_fire = std::abs(dot(course, line)) / range;
    risk += shooter.strength * (1 + along_fire_cost * along_fire) /
            (range * range * (1 + static_cast<double>(nearer)));
  }
  return risk * unit_range * unit_range;
}

}  // namespace epicycle
