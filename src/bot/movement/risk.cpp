#include "bot/movement/risk.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace epicycle {
namespace {

// A fair gun at this distance, with no other target, is a risk of 1.
constexpr double unit_range = 300;

double squared(Vec2 v) { return dot(v, v); }

// The squared cosine of the angle between two lines.
double alignment(Vec2 one, Vec2 other) {
  return dot(one, other) * dot(one, other) / (squared(one) * squared(other) + 1);
}

}  // namespace

RiskMap::RiskMap(const Settings& settings, const Field& field, const Tick& tick,
                 const KnownBots& known, std::span<const EnemyRating> ratings)
    : settings_(settings.risk),
      caution_(settings.melee.caution),
      weight_(known.focus != 0 ? 1 : settings_.lone_caution),
      greed_(settings.melee.greed *
             (known.focus != 0
                  ? settings.team.press
                  : std::clamp((tick.self.energy - settings_.needed_energy) / settings_.greed_step,
                               0.0, settings_.most_greed))),
      mates_(known.mates) {
  shooters_.reserve(ratings.size());
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const Track& enemy = known.enemies[i];
    Shooter& shooter =
        shooters_.emplace_back(Route::along_arc(enemy, field, settings_.arc_turns), ratings[i]);
    const double ease = 2 * ratings[i].even_range / (ratings[i].even_range + unit_range);
    shooter.lure = known.focus != 0 ? (enemy.id == known.focus ? 1 : 0)
                                    : std::pow(ease, settings_.lure_exponent);
    shooter.rivals.fill(std::numeric_limits<double>::infinity());
    for (const Track& rival : known.enemies) {
      if (rival.id == enemy.id || known.allied) continue;
      double& farthest = *std::ranges::max_element(shooter.rivals);
      farthest = std::min(farthest, squared(rival.position - enemy.position));
    }
  }
  if (std::ssize(shooters_) > settings_.most_shooters) {
    std::ranges::nth_element(shooters_, shooters_.begin() + settings_.most_shooters, {},
                             [&](const Shooter& shooter) {
                               return squared(shooter.route.points.front() - tick.self.position);
                             });
    shooters_.resize(static_cast<std::size_t>(settings_.most_shooters));
  }
}

double RiskMap::of(const PredictedBot& from, const PredictedBot& to) const {
  const Vec2 pace = (to.position - from.position) / (rules::max_speed * (to.turn - from.turn));
  double risk = 0;
  double bumps = 0;
  double best_chance = 0;
  for (const Shooter& shooter : shooters_) {
    const Vec2 position = shooter.route.at(to.turn);
    const Vec2 line = to.position - position;
    const double range2 = std::max(squared(line), 1.0);
    const double range = std::sqrt(range2);
    const auto nearer = std::ranges::count_if(
        shooter.rivals, [&](double rival) { return rival < settings_.clearly_nearer * range2; });
    // A bot that does not cross the line of fire is hit by any gun, before it can see the shot.
    const double idleness = 1 - std::abs(cross(pace, line)) / range;
    risk += shooter.rating.menace *
            (1 + settings_.idleness_cost * idleness + crossfire(position, to.position, to.turn)) /
            (range2 * (1 + static_cast<double>(nearer)));
    best_chance =
        std::max(best_chance, shooter.lure * clearness(position, to.position, to.turn) *
                                  shooter.rating.even_range / (shooter.rating.even_range + range));
    if (range < unit_range) bumps += bump_cost(from, to, shooter.route);
  }
  for (const Mate& mate : mates_) {
    risk += settings_.mate_menace / std::max(squared(to.position - mate.route.at(to.turn)), 1.0);
    bumps += bump_cost(from, to, mate.route);
  }
  return weight_ * (caution_ * risk * unit_range * unit_range + bumps) - greed_ * best_chance;
}

// Nothing for a leg that keeps well clear of the route, and more the nearer it passes.
double RiskMap::bump_cost(const PredictedBot& from, const PredictedBot& to,
                          const Route& route) const {
  const Vec2 start = from.position - route.at(from.turn);
  const Vec2 drift = to.position - route.at(to.turn) - start;
  // Not from the very start, which no choice can change.
  const double nearest = std::clamp(-dot(start, drift) / (squared(drift) + 1e-9), 0.25, 1.0);
  const double gap2 = squared(start + drift * nearest);
  return gap2 >= settings_.clearance * settings_.clearance
             ? 0
             : settings_.collision_cost * (1 - std::sqrt(gap2) / settings_.clearance);
}

// In line with a teammate, we block its shots and catch those that miss it.
double RiskMap::crossfire(Vec2 shooter, Vec2 place, int turn) const {
  double cost = 0;
  for (const Mate& mate : mates_) {
    cost += settings_.in_line_cost * alignment(place - shooter, mate.route.at(turn) - shooter);
  }
  return cost;
}

// A parked teammate will never get out of our line of fire, so we have to go round it. This is 0
// in line with one, and 1 at right angles or with none.
double RiskMap::clearness(Vec2 enemy, Vec2 place, int turn) const {
  double clear = 1;
  for (const Mate& mate : mates_) {
    if (mate.is_parked) clear *= 1 - alignment(place - enemy, mate.route.at(turn) - enemy);
  }
  return clear;
}

}  // namespace epicycle
