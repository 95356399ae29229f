#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "bot/tracking/track.hpp"
#include "epicycle/circular.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// Where a bot is expected to be over the next turns.
struct Route {
  /// Turns between two points.
  static constexpr int stride = 4;
  /// From the first point to the last.
  static constexpr int turns = 28;

  /// The turn of the first point.
  int turn = 0;
  std::array<Vec2, turns / stride + 1> points{};

  /// The bot is taken to stand at either end.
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

  /// The route of a bot that holds its arc for `steady_turns` after its last scan.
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
