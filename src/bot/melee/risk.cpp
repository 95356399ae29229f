#include "bot/melee/risk.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace epicycle {
namespace {

const Setting<double> melee_greed(
    "melee.greed", 15, {0, 60},
    "How strongly a bot with energy to spare is drawn towards the enemies that it can hit. Raise "
    "it against weak bots to score more damage, and lower it to keep away and survive.",
    Tag::everyday | Tag::surfing);

const Setting<double> team_press(
    "team.press", 2.5, {0, 30},
    "In a team, `melee.greed` is multiplied by this, and draws the bots towards the one enemy that "
    "the team has chosen. Higher makes the team hunt from close by.",
    Tag::everyday | Tag::surfing | Tag::messages);

const Setting<double> melee_caution(
    "melee.caution", 0.5, {0.01, 100},
    "How much a risky place counts beside the bullets in the air, among several enemies.",
    Tag::surfing);

const Setting<int> risk_most_shooters(
    "risk.most_shooters", 10, {1, 50},
    "How many of the nearest enemies count towards the risk of a place in a melee.");

const Setting<double> risk_clearance(
    "risk.clearance", 70, {36, 300},
    "A leg of a path that passes nearer than this to another bot begins to cost.");

const Setting<double> risk_collision_cost(
    "risk.collision_cost", 10, {0, 100},
    "The energy that a leg of a path through another bot is taken to cost.");

const Setting<double> risk_lone_caution("risk.lone_caution", 0.16, {0, 1},
                                        "The fraction of a place's risk that counts for a bot that "
                                        "fights alone. More would hold it to one "
                                        "spot, where it is easy to hit.");

const Setting<double> risk_needed_energy(
    "risk.needed_energy", 35, {0, 100},
    "Up to this energy, a bot that fights alone has no `melee.greed`.");

const Setting<double> risk_greed_step(
    "risk.greed_step", 60, {1, 200},
    "`melee.greed` counts once for each step of this much energy "
    "that a bot that fights alone has above `risk.needed_energy`.");

const Setting<double> risk_most_greed("risk.most_greed", 2, {0, 10},
                                      "The most times that `melee.greed` counts for a bot that "
                                      "fights alone, however much energy it has.");

const Setting<double> risk_lure_exponent(
    "risk.lure_exponent", 3.5, {0, 6},
    "An enemy's pull grows with this power of how easy it is to hit.");

const Setting<int> risk_arc_turns(
    "risk.arc_turns", 8, {0, 28},
    "Turns for which an enemy is taken to hold its arc after a scan.");

const Setting<double> risk_clearly_nearer(
    "risk.clearly_nearer", 0.8, {0.1, 2},
    "A rival draws an enemy's fire if its squared distance is under this fraction of ours.");

const Setting<double> risk_idleness_cost(
    "risk.idleness_cost", 1.1, {0, 10},
    "The fraction by which we expect to be hit more often in a melee when we are not crossing the "
    "line of fire; 1 means twice as often.");

const Setting<double> risk_in_line_cost("risk.in_line_cost", 0.7, {0, 10},
                                        "The fraction by which we expect to be hit more often when "
                                        "we are in line with a teammate, as an enemy sees us.",
                                        Tag::team);

const Setting<double> risk_mate_menace(
    "risk.mate_menace", 0.15, {0, 5},
    "How strongly the bot keeps away from a teammate, as a fraction of how strongly it keeps away "
    "from an average enemy.",
    Tag::team);

// An enemy with a menace of 1 and no other target is a risk of 1 at this distance.
constexpr double unit_range = 300;

double squared(Vec2 v) { return dot(v, v); }

// Returns the squared cosine of the angle between two lines.
double alignment(Vec2 one, Vec2 other) {
  return dot(one, other) * dot(one, other) / (squared(one) * squared(other) + 1);
}

}  // namespace

RiskMap::RiskMap(const Settings& settings, const Field& field, const Tick& tick,
                 const KnownBots& known, std::span<const EnemyRating> ratings)
    : settings_(settings),
      risk_weight_(known.focus != 0 ? 1 : settings_[risk_lone_caution]),
      greed_(settings[melee_greed] *
             (known.focus != 0 ? settings[team_press]
                               : std::clamp((tick.self.energy - settings_[risk_needed_energy]) /
                                                settings_[risk_greed_step],
                                            0.0, settings_[risk_most_greed]))),
      teammates_(known.teammates) {
  shooters_.reserve(ratings.size());
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const Track& enemy = known.enemies[i];
    Shooter& shooter = shooters_.emplace_back(
        Route::along_arc(enemy, field, settings_[risk_arc_turns]), ratings[i]);
    const double ease = 2 * ratings[i].even_range / (ratings[i].even_range + unit_range);
    shooter.lure = known.focus != 0 ? (enemy.id == known.focus ? 1 : 0)
                                    : std::pow(ease, settings_[risk_lure_exponent]);
    shooter.rivals.fill(std::numeric_limits<double>::infinity());
    for (const Track& rival : known.enemies) {
      if (rival.id == enemy.id || known.enemies_are_a_team) continue;
      double& farthest = *std::ranges::max_element(shooter.rivals);
      farthest = std::min(farthest, squared(rival.position - enemy.position));
    }
  }
  if (std::ssize(shooters_) > settings_[risk_most_shooters]) {
    std::ranges::nth_element(shooters_, shooters_.begin() + settings_[risk_most_shooters], {},
                             [&](const Shooter& shooter) {
                               return squared(shooter.route.points.front() - tick.self.position);
                             });
    shooters_.resize(static_cast<std::size_t>(settings_[risk_most_shooters]));
  }
}

double RiskMap::of(const PredictedBot& from, const PredictedBot& to) const {
  const Vec2 pace = (to.position - from.position) / (rules::max_speed * (to.turn - from.turn));
  double risk = 0;
  double collisions = 0;
  double best_chance = 0;
  for (const Shooter& shooter : shooters_) {
    const Vec2 position = shooter.route.at(to.turn);
    const Vec2 line = to.position - position;
    const double range2 = std::max(squared(line), 1.0);
    const double range = std::sqrt(range2);
    const auto nearer = std::ranges::count_if(shooter.rivals, [&](double rival) {
      return rival < settings_[risk_clearly_nearer] * range2;
    });
    // A bot that does not cross the line of fire is hit by any gun, before it can see the shot.
    const double idleness = 1 - std::abs(cross(pace, line)) / range;
    risk += shooter.rating.menace *
            (1 + settings_[risk_idleness_cost] * idleness +
             in_line_cost(position, to.position, to.turn)) /
            (range2 * (1 + static_cast<double>(nearer)));
    best_chance =
        std::max(best_chance, shooter.lure * clearness(position, to.position, to.turn) *
                                  shooter.rating.even_range / (shooter.rating.even_range + range));
    if (range < unit_range) collisions += collision_cost(from, to, shooter.route);
  }
  for (const Teammate& teammate : teammates_) {
    risk += settings_[risk_mate_menace] /
            std::max(squared(to.position - teammate.route.at(to.turn)), 1.0);
    collisions += collision_cost(from, to, teammate.route);
  }
  return risk_weight_ * (settings_[melee_caution] * risk * unit_range * unit_range + collisions) -
         greed_ * best_chance;
}

// A leg that keeps well clear of another bot's route costs nothing, and more the nearer it passes.
double RiskMap::collision_cost(const PredictedBot& from, const PredictedBot& to,
                               const Route& route) const {
  const Vec2 start = from.position - route.at(from.turn);
  const Vec2 drift = to.position - route.at(to.turn) - start;
  // The first quarter of the leg is left out, since no choice can change it much.
  const double nearest = std::clamp(-dot(start, drift) / (squared(drift) + 1e-9), 0.25, 1.0);
  const double gap2 = squared(start + drift * nearest);
  return gap2 >= settings_[risk_clearance] * settings_[risk_clearance]
             ? 0
             : settings_[risk_collision_cost] * (1 - std::sqrt(gap2) / settings_[risk_clearance]);
}

// In line with a teammate, we block its shots and catch those that miss it.
double RiskMap::in_line_cost(Vec2 shooter, Vec2 place, int turn) const {
  double cost = 0;
  for (const Teammate& teammate : teammates_) {
    cost += settings_[risk_in_line_cost] *
            alignment(place - shooter, teammate.route.at(turn) - shooter);
  }
  return cost;
}

// A parked teammate will never get out of our line of fire, so we have to go round it. This is 0
// in line with one, and 1 at right angles or with none.
double RiskMap::clearness(Vec2 enemy, Vec2 place, int turn) const {
  double clear = 1;
  for (const Teammate& teammate : teammates_) {
    if (teammate.is_parked) clear *= 1 - alignment(place - enemy, teammate.route.at(turn) - enemy);
  }
  return clear;
}

}  // namespace epicycle
