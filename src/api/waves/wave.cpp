#include <algorithm>
#include <cmath>

#include "api/waves/wave_front.hpp"
#include "epicycle/waves.hpp"

namespace epicycle {

bool Wave::has_passed(Vec2 position, int now) const {
  return generic::is_past(radius(now + 1), dot(position - source, position - source));
}

double Wave::factor_of(Vec2 point) const {
  return generic::factor_along(front_of(*this, turn), point - source);
}

FactorRange Wave::touch(Vec2 position, int now) const {
  const auto [exists, low, high] = generic::touch(front_of(*this, now), position, 0.0, true);
  return exists ? FactorRange{low, high} : FactorRange{};
}

double circling_side(const Motion& bot, Vec2 centre, double last_side) {
  constexpr double noise = 1e-6;
  const double circling = cross(bot.position - centre, unit_vector(bot.direction)) * bot.speed;
  return std::abs(circling) > noise ? std::copysign(1.0, circling) : last_side;
}

Wave make_wave(const Shot& shot, Vec2 target, double side) {
  const double speed = rules::bullet_speed(shot.power);
  return {.source = shot.muzzle,
          .turn = shot.turn,
          .power = shot.power,
          .speed = speed,
          .axis = unit_towards(shot.muzzle, target),
          .range = std::max(distance(shot.muzzle, target), rules::bot_radius),
          .degrees_per_factor = std::copysign(open_escape_angle(speed), side),
          .turn_error = shot.turn_error};
}

}  // namespace epicycle
