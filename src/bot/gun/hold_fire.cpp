#include "bot/gun/hold_fire.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

const Setting<int> team_dodging_turns("team.dodging_turns", 30, {0, 200},
                                      "A teammate that is told of our bullet is trusted to get out "
                                      "of its way if it has more than this many turns.",
                                      Tag::messages);

const Setting<double> team_least_stray("team.least_stray", 8, {0, 100},
                                       "Distance by which a teammate is always taken to stray from "
                                       "its route, when we check our line of fire.");

const Setting<double> team_planned_stray("team.planned_stray", 1, {0, 8},
                                         "Distance by which a teammate is taken to stray on each "
                                         "turn from a route that it has planned and sent us.",
                                         Tag::messages);

const Setting<double> team_guessed_stray("team.guessed_stray", 4, {0, 8},
                                         "Distance by which a silent teammate is taken to stray on "
                                         "each turn from the route that we have guessed for it.");

const Setting<double> team_most_stray("team.most_stray", 100, {0, 300},
                                      "The greatest distance by which a teammate is taken to stray "
                                      "from its route, when we check our line of fire.");

}  // namespace

LineOfFire::LineOfFire(const Settings& settings, std::span<const Teammate> teammates,
                       const Shot& shot) {
  const double speed = rules::bullet_speed(shot.power);
  for (const Teammate& teammate : teammates) {
    // The bullet gets as far as the teammate after this many turns.
    int turns = 1;
    while (distance(shot.muzzle, teammate.route.at(shot.turn + turns)) > (turns + 1) * speed)
      ++turns;
    if (teammate.sends_updates && turns > settings[team_dodging_turns]) continue;

    const int age = shot.turn + turns - teammate.route.turn;
    const double stray_a_turn =
        teammate.sends_updates ? settings[team_planned_stray] : settings[team_guessed_stray];
    const double stray = settings[team_least_stray] + (teammate.is_parked ? 0 : age * stray_a_turn);
    const double size = rules::bot_radius + std::min(stray, settings[team_most_stray]);
    const Vec2 line = teammate.route.at(shot.turn + turns) - shot.muzzle;
    blocked_.push_back(
        {direction_of(line), to_degrees(std::asin(size / std::max(length(line), size)))});
  }
}

bool LineOfFire::is_clear(double direction) const {
  return std::ranges::none_of(blocked_, [&](const Sector& sector) {
    return std::abs(relative_angle(direction - sector.middle)) < sector.half_width;
  });
}

bool will_die_already(const Field& field, const Tick& tick, const Track& enemy) {
  double energy = enemy.energy;
  double in_flight = 0;
  for (const Bullet& bullet : tick.bullets) in_flight += rules::bullet_damage(bullet.power);
  if (in_flight <= energy) return false;

  const Arc now = enemy.arc_from(tick.turn, field);
  for (const Bullet& bullet : tick.bullets) {
    const Vec2 line =
        intercept(now, bullet.position, rules::bullet_speed(bullet.power)).position() -
        bullet.position;
    const Vec2 heading = unit_vector(bullet.direction);
    if (dot(heading, line) > 0 && std::abs(cross(heading, line)) < rules::bot_radius) {
      energy -= rules::bullet_damage(bullet.power);
    }
  }
  return energy < 0;
}

}  // namespace epicycle
