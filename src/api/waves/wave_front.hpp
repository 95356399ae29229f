// The geometry of a wave: which of its bullets hit a bot, and which of them a bullet of ours
// destroys. Each rule works on one case or on a vector of them (see api/game/generic.hpp).
#pragma once

#include <cmath>

#include "api/game/bearing.hpp"
#include "api/game/generic.hpp"
#include "epicycle/waves.hpp"

namespace epicycle {

/// Returns the escape angle in degrees, in the open, of a target that runs at `target_speed` all
/// the way.
inline double open_escape_angle(double bullet_speed, double target_speed = rules::max_speed) {
  const double sine = target_speed / bullet_speed;
  return quick_angle({std::sqrt(1 - sine * sine), sine});
}

/// Returns whether `bullet`, as an event of the turn `now` shows it, could be the bullet of `wave`.
inline bool carries(const Wave& wave, const Bullet& bullet, int now) {
  return std::abs(wave.power - bullet.power) < 0.5 &&
         std::abs(distance(wave.source, bullet.position) - wave.radius(now)) <
             (3 + wave.turn_error) * wave.speed;
}

/// Where a wave is on one turn, which the rules below call turn 0. On each turn the server tests a
/// bullet along a segment, from the wave's radius to one step beyond it.
struct WaveFront {
  Vec2 source;
  /// The unit vector of guess factor 0.
  Vec2 axis;
  double speed;
  double radius;
  /// Degrees anticlockwise from the axis at guess factor 1.
  double degrees_per_factor;
};

inline WaveFront front_of(const Wave& wave, int now) {
  return {wave.source, wave.axis, wave.speed, wave.radius(now), wave.degrees_per_factor};
}

namespace generic {

/// A range of guess factors that may not exist.
template <class Number>
struct MaybeRange {
  MaskOf<Number> exists;
  Number low;
  Number high;
};

template <class Number>
Number radius_on(const WaveFront& wave, Number turn) {
  return Number(wave.radius) + turn * Number(wave.speed);
}

/// Returns the guess factor of the point that lies at `line` from the wave's source.
template <class Point>
NumberOf<Point> factor_along(const WaveFront& wave, Point line) {
  const auto axis = broadcast<Point>(wave.axis);
  return divide(quick_angle(Point{dot(axis, line), cross(axis, line)}), wave.degrees_per_factor);
}

/// Whether a wave with this radius is wholly past a bot at that squared distance from its source.
template <class Number>
MaskOf<Number> is_past(Number radius, Number squared_distance) {
  const Number inner = radius - rules::bot_radius;
  return inner > 0.0 && squared_distance < inner * inner;
}

/// Returns the guess factors whose bullets hit a bot at `position` on `turn`. This is the
/// RoboWiki's "precise intersection", for a round bot. Only the lanes in `counts` need an answer.
template <class Point, class Number = NumberOf<Point>>
MaybeRange<Number> touch(const WaveFront& wave, Point position, Number turn,
                         MaskOf<Number> counts) {
  constexpr double size2 = rules::bot_radius * rules::bot_radius;
  const Point line = position - broadcast<Point>(wave.source);
  const Number range2 = dot(line, line);
  const Number inner = radius_on(wave, turn);
  const Number outer_radius = inner + (wave.speed + rules::bot_radius);
  const auto touches = counts && range2 < outer_radius * outer_radius && !is_past(inner, range2);
  if (!any(touches)) return {touches, Number(0), Number(0)};

  // Seen from the source, a circle is widest at the radius of its tangent points.
  const Number widest = min(max(sqrt(at_least(0, range2 - size2)), inner), inner + wave.speed);
  // That radius cuts the bot's edge this much nearer than its centre. It is the law of cosines, in
  // a form that keeps its digits in single precision.
  const Number range = sqrt(range2);
  const Number nearer = (range2 - widest * widest + size2) / at_least(1e-6, range * 2.0);
  const Number half_angle =
      quick_angle(Point{range - nearer, sqrt(at_least(0, size2 - nearer * nearer))});
  const Number half_width = divide(half_angle, std::abs(wave.degrees_per_factor));
  const Number centre = factor_along(wave, line);
  return {touches, centre - half_width, centre + half_width};
}

/// A bullet shadow, and the turn on which it is cast.
template <class Number>
struct CastShadow : MaybeRange<Number> {
  Number turn;
};

/// Returns the guess factors whose bullets are destroyed by a bullet of ours that is at `muzzle` on
/// turn 0, and flies in through the wave from turn 1 on.
template <class Point, class Number = NumberOf<Point>>
CastShadow<Number> cast_shadow(const Field& field, const WaveFront& wave, Vec2 muzzle,
                               Point velocity) {
  const Point start = broadcast<Point>(muzzle) - broadcast<Point>(wave.source);
  const Number radius(wave.radius);
  const Number speed(wave.speed);
  const Number speed2 = dot(velocity, velocity);
  const Number along = dot(start, velocity);

  // Two bullets can cross only on the turn in which ours is as far from the source as the wave is.
  // That time is the smaller root of a t^2 - 2 b t + c.
  const Number a = speed2 - speed * speed;
  const Number b = radius * speed - along;
  const Number c = dot(start, start) - radius * radius;
  const Number discriminant = b * b - a * c;
  const Number turn =
      floor(min(c / at_least(1e-3, b + sqrt(at_least(0, discriminant))), Number(1e4)));

  // On that turn, the part of our bullet's segment that lies within the wave's step casts the
  // shadow.
  const Number per_speed2 = Number(1) / speed2;
  const Number miss2 = cross(start, velocity) * cross(start, velocity) * per_speed2;
  const auto time_at_radius = [&](Number r) {
    return -along * per_speed2 - sqrt(at_least(0, r * r - miss2) * per_speed2);
  };
  const Number inner = radius_on(wave, turn);
  const Number enters = max(turn, time_at_radius(inner + speed));
  const Number leaves = min(turn + 1.0, time_at_radius(inner));

  const Point place = broadcast<Point>(muzzle) + velocity * turn;
  const auto is_in_field =
      place.x > 0.0 && place.y > 0.0 && place.x < field.width && place.y < field.height;
  const auto crosses =
      discriminant > 0.0 && turn >= 1.0 && inner > 0.0 && enters < leaves && is_in_field;
  if (!any(crosses)) return {{crosses, Number(0), Number(0)}, turn};
  const Number first = factor_along(wave, start + velocity * enters);
  const Number last = factor_along(wave, start + velocity * leaves);
  return {{crosses, min(first, last), max(first, last)}, turn};
}

}  // namespace generic

}  // namespace epicycle
