#include "bot/gun/line_of_fire.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {

LineOfFire::LineOfFire(const TeamSettings& settings, std::span<const Mate> mates,
                       const Shot& shot) {
  const double speed = rules::bullet_speed(shot.power);
  for (const Mate& mate : mates) {
    int turns = 1;
    while (distance(shot.muzzle, mate.route.at(shot.turn + turns)) > (turns + 1) * speed) ++turns;
    if (mate.talks && turns > settings.dodging_turns) continue;

    const int age = shot.turn + turns - mate.route.turn;
    const double stray_a_turn = mate.talks ? settings.planned_stray : settings.guessed_stray;
    const double stray = settings.least_stray + (mate.is_parked ? 0 : age * stray_a_turn);
    const double size = rules::bot_radius + std::min(stray, settings.most_stray);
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
