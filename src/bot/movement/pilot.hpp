// A pilot is a way to steer: round a centre, or along a straight course. That leaves the planner
// only to choose a pilot, and when to drive and when to stand.
#pragma once

#include <optional>

#include "bot/movement/driving.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

inline const Setting<double> movement_preferred_distance(
    "movement.preferred_distance", 600, {50, 1100},
    "Distance at which to circle the enemy. Walls and dodging often keep the bot nearer. Lower "
    "gives short rounds with more hits on both sides, and higher is safer.",
    Tag::everyday);

inline const Setting<double> movement_wall_stick(
    "movement.wall_stick", 125, {40, 250},
    "How far ahead to look for walls. Longer turns away sooner.");

inline const Setting<double> movement_wall_gap(
    "movement.wall_gap", 2, {0.5, 50},
    "Gap that a surfing path keeps from a wall. It stops dead rather than touch one, so it can "
    "pass close.",
    Tag::surfing);

inline const Setting<double> movement_most_excess(
    "movement.most_excess", 0.6, {0, 2},
    "A surfing path leans in no harder once the enemy is beyond the preferred distance by this "
    "fraction of it.",
    Tag::surfing);

/// Our bot on some turn of a planned path. The prediction knows the walls, but no other bots.
struct PredictedBot : generic::Body<Vec2> {
  int turn = 0;

  static PredictedBot of(const Tick& tick) {
    return {{tick.self.position, unit_vector(tick.self.direction), tick.self.speed}, tick.turn};
  }
};

class Pilot {
 public:
  /// Makes a pilot that circles `centre`, with the `side` and `retreat` of `generic::course_round`.
  Pilot(const Settings& settings, const Field& field, Vec2 centre, double side, double retreat)
      : field_(field),
        circling_({centre, settings[movement_preferred_distance], settings[movement_most_excess],
                   settings[movement_wall_stick], settings[movement_wall_gap]}),
        way_{side, retreat} {}

  /// Makes a pilot that drives straight along the unit vector `course`.
  Pilot(const Field& field, Vec2 course) : field_(field), way_(course) {}

  /// Predicts one turn, on which the bot drives if `go`. Even standing, it turns to lie along its
  /// course.
  void advance(PredictedBot& bot, bool go) const {
    bot = {generic::obey(bot, steer(bot, go)), bot.turn + 1};
  }

  /// Returns the body's part of the intent that does what `advance` predicts.
  Intent intent(const PredictedBot& bot, bool go) const {
    const generic::Orders<Vec2> orders = steer(bot, go);
    return {.target_speed = target_speed_for(orders),
            .turn_rate = relative_angle(direction_of(orders.heading) - direction_of(bot.heading))};
  }

  const Field& field() const { return field_; }
  /// Returns what the pilot circles, or nothing if it drives straight.
  const std::optional<Circling>& circling() const { return circling_; }
  /// Returns the two numbers in which pilots of one kind differ: the side and the retreat of one
  /// that circles, or the course of one that drives straight.
  Vec2 way() const { return way_; }

 private:
  generic::Orders<Vec2> steer(const PredictedBot& bot, bool go) const {
    const Vec2 course =
        circling_ ? generic::course_round(field_, *circling_, bot.position, way_.x, way_.y) : way_;
    return generic::follow_course(field_, bot, course, go);
  }

  Field field_;
  std::optional<Circling> circling_;
  Vec2 way_;
};

}  // namespace epicycle
