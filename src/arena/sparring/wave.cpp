#include "arena/sparring/wave.hpp"

#include <algorithm>

#include "arena/sparring/steering.hpp"

namespace epicycle::arena::sparring {
namespace {

float unit_range(double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); }

/// Returns how far a bot can drive along `course` before it meets a wall.
double room_along(const Field& field, Vec2 position, Vec2 course) {
  const Vec2 corner =
      rules::nearest_fit(field, {course.x > 0 ? field.width : 0, course.y > 0 ? field.height : 0});
  return std::min(std::abs(corner.x - position.x) / (std::abs(course.x) + 1e-9),
                  std::abs(corner.y - position.y) / (std::abs(course.y) + 1e-9));
}

}  // namespace

double escape_angle(double power) {
  return to_degrees(std::asin(rules::max_speed / rules::bullet_speed(power)));
}

double Wave::guess_factor(Vec2 point) const {
  const Vec2 offset = point - origin;
  return to_degrees(std::atan2(cross(sight, offset), dot(sight, offset))) / span;
}

double Wave::direction(double factor) const { return direction_of(sight) + factor * span; }

double Wave::half_width(Vec2 point) const {
  return to_degrees(rules::bot_radius / (distance(origin, point) + 1)) / std::abs(span);
}

Wave make_wave(const Field& field, Vec2 origin, int turn, double power, const Track& target) {
  const Vec2 sight = normalised(target.position - origin);
  const double sense = cross(sight, target.heading * target.gear) >= 0 ? 1 : -1;
  const Vec2 ahead = left_of(sight) * sense;
  const double flight = distance(origin, target.position) / rules::bullet_speed(power) + 1;
  // A bot that does wall smoothing is hardly slowed by a wall that it meets late in the bullet's
  // flight.
  const auto room = [&](Vec2 course) {
    const double along = room_along(field, target.position, normalised(course - sight * 0.3));
    return unit_range(along / (1.2 * rules::max_speed * flight));
  };
  const auto since = [&](int then) {
    return unit_range(std::sqrt((target.turn - then) / (2 * flight)));
  };
  const auto signed_speed = [](double speed) {
    return unit_range(0.5 + speed / (2 * rules::max_speed));
  };
  return {
      .origin = origin,
      .turn = turn,
      .power = power,
      .sight = sight,
      .span = sense * escape_angle(power),
      .features = {.flight_time = unit_range(flight / 70),
                   .lateral_speed = unit_range(dot(ahead, target.velocity()) / rules::max_speed),
                   .approach = signed_speed(-dot(sight, target.velocity())),
                   .acceleration = unit_range(0.5 + target.acceleration / 2),
                   .since_reversing = since(target.reversed_turn),
                   .since_slowing = since(target.slowed_turn),
                   .room_ahead = room(ahead),
                   .room_behind = room(-ahead),
                   .drift = signed_speed(dot(ahead, target.drift))}};
}

Wave incoming_wave(const Tracker& tracker, const Enemy& enemy) {
  return make_wave(tracker.field(), enemy.previous_position, tracker.me.turn - 1, enemy.shot_power,
                   tracker.me_two_turns_ago);
}

bool carries(const Wave& wave, const Bullet& bullet, int now) {
  return std::abs(wave.power - bullet.power) < 0.01 &&
         std::abs(distance(wave.origin, bullet.position) - wave.reach(now - 1)) < 1;
}

}  // namespace epicycle::arena::sparring
