// A way to steer, which leaves the planner only to choose one, and to go or not.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "bot/movement/predicted_bot.hpp"
#include "bot/movement/steering.hpp"
#include "bot/settings/settings.hpp"
#include "bot/simd/kernels.hpp"

namespace epicycle {

class Pilot {
 public:
  /// Circles `centre`, anticlockwise if `side` is 1. It leans outwards by `retreat` times the part
  /// of the preferred distance that is missing.
  Pilot(const MovementSettings& settings, const Field& field, Vec2 centre, double side,
        double retreat)
      : field_(field),
        orbit_({centre, side, retreat, settings.preferred_distance, settings.wall_stick,
                settings.wall_gap, settings.most_excess}) {}

  /// Drives straight along the unit vector `course`.
  Pilot(const Field& field, Vec2 course) : field_(field), course_(course) {}

  /// Even standing, the body turns to lie along its course.
  void advance(PredictedBot& bot, bool go) const { bot.advance(steer(bot, go)); }
  Intent intent(const PredictedBot& bot, bool go) const { return bot.intent(steer(bot, go)); }

  /// For the kernel that tries many paths at once: what all pilots of one kind have in common, and
  /// what this one has of its own.
  simd::Ground ground() const {
    const auto single = [](double value) { return static_cast<float>(value); };
    const Circling orbit = orbit_.value_or(Circling{});
    return {single(field_.width),      single(field_.height),    orbit_.has_value(),
            single(orbit.centre.x),    single(orbit.centre.y),   single(orbit.preferred_distance),
            single(orbit.most_excess), single(orbit.wall_stick), single(orbit.wall_gap)};
  }
  Vec2 way() const { return orbit_ ? Vec2{orbit_->side, orbit_->retreat} : course_; }

 private:
  struct Circling {
    Vec2 centre;
    double side;
    double retreat;
    double preferred_distance;
    double wall_stick;
    double wall_gap;
    double most_excess;
  };

  Orders steer(const PredictedBot& bot, bool go) const {
    return bot.follow(field_, orbit_ ? course_round(*orbit_, bot.position) : course_, go);
  }

  Vec2 course_round(const Circling& orbit, Vec2 position) const {
    const Vec2 line = position - orbit.centre;
    const double range = std::max(length(line), 1.0);
    const double shortfall = std::max(1 - range / orbit.preferred_distance, -orbit.most_excess);
    const double outward = shortfall * orbit.retreat;
    const Vec2 open =
        rotated(line, {outward, orbit.side}) * (1 / (range * std::sqrt(1 + outward * outward)));
    return smooth_along_walls(field_, orbit.wall_gap, orbit.wall_stick, position, open, orbit.side);
  }

  Field field_;
  std::optional<Circling> orbit_;
  Vec2 course_;
};

}  // namespace epicycle
