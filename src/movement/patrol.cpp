#include "movement/patrol.hpp"

#include <algorithm>
#include <array>

#include "movement/steering.hpp"

namespace epicycle {
namespace {

// The waypoints are the corners of two laps, each driven twice, as shares of the field's size from
// its middle. In the largest field the inner lap brings all but the corners within radar range
// before inactivity can kill us, and the outer one brings the corners.
constexpr std::array<Vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array laps{0.26, 0.36};
constexpr double arrival_range = 100;

}  // namespace

Vec2 Patrol::waypoint(int number) const {
  const auto index = static_cast<std::size_t>(number);
  const Vec2 offset =
      corners[index % corners.size()] * laps[index / corners.size() / 2 % laps.size()];
  return {field_.width * (0.5 + offset.x), field_.height * (0.5 + offset.y)};
}

Intent Patrol::drive(const Tick& tick) {
  const auto range_to = [&](int number) { return distance(tick.self.position, waypoint(number)); };
  if (!next_) next_ = std::ranges::min({0, 1, 2, 3}, {}, range_to);
  if (range_to(*next_) < arrival_range) ++*next_;
  return drive_along(field_, tick.self, waypoint(*next_) - tick.self.position);
}

}  // namespace epicycle
