#include "gun/line_of_fire.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// Given this long, a teammate that is told of a bullet gets out of its way.
constexpr int dodging_turns = 30;
// How far a teammate is taken to stray from its route: at once, on each turn, and at the most.
constexpr double least_stray = 8;
constexpr double planned_stray = 1;
constexpr double guessed_stray = 4;
constexpr double most_stray = 100;

}  // namespace

LineOfFire::LineOfFire(std::span<const Mate> mates, const Shot& shot) {
  const double speed = rules::bullet_speed(shot.power);
  for (const Mate& mate : mates) {
    int turns = 1;
    while (distance(shot.muzzle, mate.route.at(shot.turn + turns)) > (turns + 1) * speed) ++turns;
    if (mate.talks && turns > dodging_turns) continue;

    const int age = shot.turn + turns - mate.route.turn;
    const double stray = least_stray + age * (mate.talks ? planned_stray : guessed_stray);
    const double size = rules::bot_radius + std::min(stray, most_stray);
    const Vec2 line = mate.route.at(shot.turn + turns) - shot.muzzle;
    blocked_.push_back(
        {direction_of(line), to_degrees(std::asin(size / std::max(length(line), size)))});
  }
}

bool LineOfFire::is_clear(double direction) const {
  return std::ranges::none_of(blocked_, [&](const Sector& sector) {
    return std::abs(relative_angle(direction - sector.middle)) < sector.half_width;
  });
}

}  // namespace epicycle
