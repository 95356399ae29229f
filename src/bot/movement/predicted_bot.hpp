// The bot as the planners drive it: exact physics, and no trigonometry.
#pragma once

#include <array>
#include <cmath>

#include "epicycle/intent.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// An intent for the body, with the unit vector to turn towards in place of a turn rate.
struct Orders {
  Vec2 heading;
  double target_speed;
};

struct PredictedBot {
  Vec2 position{};
  /// The unit vector of the body's direction.
  Vec2 heading{};
  double speed = 0;
  int turn = 0;

  static PredictedBot of(const Tick& tick) {
    return {tick.self.position, unit_vector(tick.self.direction), tick.self.speed, tick.turn};
  }

  /// Turns to lie along the unit vector `course`, and if `go`, drives that way in the gear that
  /// needs the smaller turn. It stops dead to change gear, and rather than touch a wall.
  Orders follow(const Field& field, Vec2 course, bool go) const {
    constexpr double step_margin = 1.000001;  // The server rounds a step differently.
    const double gear = dot(course, heading) < 0 ? -1 : 1;
    const double target = gear * rules::max_speed;
    const bool drives =
        go && speed * gear >= 0 &&
        rules::fits(field, position + heading * (rules::next_speed(speed, target) * step_margin));
    return {course * gear, drives ? target : 0};
  }

  void advance(const Orders& orders) {
    speed = rules::next_speed(speed, orders.target_speed);
    position += heading * speed;
    // These orders only ever make whole speeds, and std::lround is slow.
    // NOLINTNEXTLINE(bugprone-incorrect-roundings)
    const Vec2 limit = sharpest_turns[static_cast<int>(std::abs(speed) + 0.5)];
    heading =
        dot(heading, orders.heading) >= limit.x
            ? orders.heading
            : rotated(heading, {limit.x, std::copysign(limit.y, cross(heading, orders.heading))});
    ++turn;
  }

  /// The body's part of the intent that does what `advance` predicts.
  Intent intent(const Orders& orders) const {
    return {.target_speed = orders.target_speed,
            .turn_rate = relative_angle(direction_of(orders.heading) - direction_of(heading))};
  }

  static inline const auto sharpest_turns = [] {
    std::array<Vec2, 9> turns;
    for (int pace = 0; pace < 9; ++pace) turns[pace] = unit_vector(rules::max_turn_rate(pace));
    return turns;
  }();
};

}  // namespace epicycle
