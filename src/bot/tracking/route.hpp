// A coarse prediction of where a bot will drive, which is small enough to send to a teammate.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "epicycle/circular.hpp"

namespace epicycle {

/// Where a bot is expected to be over the next turns.
struct Route {
  /// The number of turns between two points.
  static constexpr int stride = 4;
  /// The number of turns from the first point to the last.
  static constexpr int turns = 28;

  /// The turn of the first point.
  int turn = 0;
  std::array<Vec2, turns / stride + 1> points{};

  /// Returns the position on the turn `when`. Before and after the route, the bot is taken to
  /// stand.
  Vec2 at(int when) const {
    const int since = std::clamp(when - turn, 0, turns);
    const auto before = static_cast<std::size_t>(since / stride);
    if (since % stride == 0) return points[before];
    return points[before] +
           (points[before + 1] - points[before]) * (1.0 * (since % stride) / stride);
  }

  static Route standing(Vec2 position) {
    Route route;
    route.points.fill(position);
    return route;
  }

  /// Returns the route of a bot that holds its arc for `steady_turns` after its last scan.
  static Route along_arc(const TrackedBot& track, const Field& field, int steady_turns) {
    Route route{.turn = track.scan_turn};
    Arc arc(track, track.turn_rate, field);
    for (Vec2& point : route.points) {
      point = arc.position();
      arc.advance(std::min(stride, steady_turns));
      steady_turns -= stride;
    }
    return route;
  }
};

}  // namespace epicycle
