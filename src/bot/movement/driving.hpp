// How every movement drives: along a course at full speed or not at all, and never into a wall.
// Each rule works on one bot or on a vector of them (see api/game/generic.hpp).
#pragma once

#include <array>
#include <type_traits>

#include "api/game/generic.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// Describes paths round one centre, as `generic::course_round` steers them.
struct Circling {
  Vec2 centre;
  double preferred_distance;
  /// The path leans in no harder once it is beyond the preferred distance by this fraction of it.
  double most_excess;
  double wall_stick;
  double wall_gap;
};

namespace generic {

/// A bot's body. Its direction is a unit vector, so that driving needs no trigonometry.
template <class Point>
struct Body {
  Point position{};
  Point heading{};
  NumberOf<Point> speed{};
};

/// What a body is told to do on one turn.
template <class Point>
struct Orders {
  /// The gear is 1 for forwards, and -1 for reverse.
  NumberOf<Point> gear;
  /// The speed that the body will have. It is 0 for a stop, which this game grants at once.
  NumberOf<Point> speed;
  /// The unit vector that the body turns towards.
  Point heading;
};

/// "Wall smoothing": bends the unit vector `course` until a stick of length `stick` along it ends
/// at least `gap` from where a bot would touch a wall. It bends left if `side` is 1, and right if
/// it is -1.
template <class Point, class Number = NumberOf<Point>>
Point smooth_along_walls(const Field& field, double gap, double stick, Point position, Point course,
                         std::type_identity_t<Number> side) {
  // A course that just grazes the nearer wall across one axis has these parts towards it and along
  // it.
  struct Wall {
    Number outward, towards, along;
  };
  const auto nearer_wall = [&](Number coordinate, double size) {
    const Number off_middle = coordinate - size / 2;
    const Number room = Number(size / 2 - (rules::bot_radius + gap)) - abs(off_middle);
    const Number towards = at_least(-1, divide(room, stick));
    return Wall{sign_of(off_middle), towards,
                side * sqrt(at_least(0, Number(1) - towards * towards))};
  };
  const Wall x = nearer_wall(position.x, field.width);
  const Wall y = nearer_wall(position.y, field.height);
  const Point grazing_x = Point{x.towards, x.along} * x.outward;
  const Point grazing_y = Point{-y.along, y.towards} * y.outward;

  // Bending away from one wall can point the stick at the next, so a corner takes another look.
  course = select(course.x * x.outward > x.towards, grazing_x, course);
  course = select(course.y * y.outward > y.towards, grazing_y, course);
  return select(course.x * x.outward > x.towards, grazing_x, course);
}

/// Returns the course at `position` of a path round the centre, which is anticlockwise if `side`
/// is 1. It leans outwards by `retreat` times the fraction of the preferred distance that is
/// missing.
template <class Point, class Number = NumberOf<Point>>
Point course_round(const Field& field, const Circling& circling, Point position, Number side,
                   Number retreat) {
  const Point line = position - broadcast<Point>(circling.centre);
  const Number range = at_least(1, sqrt(dot(line, line)));
  const Number shortfall =
      at_least(-circling.most_excess, Number(1) - divide(range, circling.preferred_distance));
  const Number outward = shortfall * retreat;
  const Point in_the_open =
      rotated(line, Point{outward, side}) * (Number(1) / (range * sqrt(outward * outward + 1.0)));
  return smooth_along_walls(field, circling.wall_gap, circling.wall_stick, position, in_the_open,
                            side);
}

/// Returns the orders that turn a body to lie along `course` and, if `go`, drive it that way in the
/// gear that needs the smaller turn. The body stops dead to change gear, and rather than touch a
/// wall.
template <class Point, class Number = NumberOf<Point>>
Orders<Point> follow_course(const Field& field, const Body<Point>& body, Point course,
                            MaskOf<Number> go) {
  constexpr double acceleration = rules::next_speed(0, rules::max_speed);
  // The server rounds a step a little differently, so a step must end this far inside the walls.
  constexpr double margin = rules::bot_radius + 1e-6;

  const Number gear = select(dot(course, body.heading) < 0.0, Number(-1), Number(1));
  const Number faster = gear * min(abs(body.speed) + acceleration, Number(rules::max_speed));
  const Point ahead = body.position + body.heading * faster;
  const auto drives = go && body.speed * gear >= 0.0 &&
                      abs(ahead.x - field.width / 2) <= field.width / 2 - margin &&
                      abs(ahead.y - field.height / 2) <= field.height / 2 - margin;
  return {gear, select(drives, faster, Number(0)), course * gear};
}

/// The unit vector of the body's fastest turn at each whole speed.
extern const std::array<Vec2, 9> sharpest_turns;

/// Returns the unit vector of the body's fastest turn at `speed`. One bot looks it up for the
/// nearest whole speed, which is all that these orders make. A vector uses the first terms of
/// cosine and sine.
template <class Point, class Number = NumberOf<Point>>
Point sharpest_turn(Number speed) {
  if constexpr (is_scalar<Number>) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never below 0, and std::lround is slow.
    return sharpest_turns[static_cast<int>(abs(speed) + 0.5)];
  } else {
    const double at_rest = to_radians(rules::max_turn_rate(0));
    const double loss = to_radians(rules::max_turn_rate(0) - rules::max_turn_rate(1));
    const Number angle = Number(at_rest) - abs(speed) * loss;
    const Number s = angle * angle;
    return {1.0F + s * (-0.5F + s * (1.0F / 24)),
            angle * (1.0F + s * (-1.0F / 6 + s * (1.0F / 120)))};
  }
}

/// Returns the body a turn later. It moves along its old heading, and only then turns.
template <class Point>
Body<Point> obey(const Body<Point>& body, const Orders<Point>& orders) {
  const auto limit = sharpest_turn<Point>(orders.speed);
  const Point turned =
      rotated(body.heading, Point{limit.x, copysign(limit.y, cross(body.heading, orders.heading))});
  return {body.position + body.heading * orders.speed,
          select(dot(body.heading, orders.heading) >= limit.x, orders.heading, turned),
          orders.speed};
}

}  // namespace generic

/// Returns the target speed that makes the server do as `orders` say.
inline double target_speed_for(const generic::Orders<Vec2>& orders) {
  return orders.speed == 0 ? 0 : orders.gear * rules::max_speed;
}

/// Returns the body's part of an intent that follows `course`, for a movement that plans nothing.
Intent drive_along(const Field& field, const Motion& self, Vec2 course);

}  // namespace epicycle
