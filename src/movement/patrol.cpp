#include "movement/patrol.hpp"

#include <algorithm>
#include <array>

#include "movement/steering.hpp"

namespace epicycle {
namespace {

// The waypoints are the corners of two laps, each driven twice, as parts of the field's size from
// its middle. In the largest field the inner lap brings all but the corners within radar range
// before inactivity can kill us, and the outer one brings the corners.
constexpr std::array<Vec2, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array laps{0.26, 0.36};
constexpr double arrival_range = 100;

Vec2 waypoint(const Field& field, int number) {
  const auto index = static_cast<std::size_t>(number);
  const Vec2 offset =
      corners[index % corners.size()] * laps[index / corners.size() / 2 % laps.size()];
  return {field.width * (0.5 + offset.x), field.height * (0.5 + offset.y)};
}

}  // namespace

Intent Patrol::drive(const Scene& scene) {
  const BotState& self = scene.tick.self;
  const auto range_to = [&](int number) {
    return distance(self.position, waypoint(scene.field, number));
  };
  if (!next_) next_ = std::ranges::min({0, 1, 2, 3}, {}, range_to);
  if (range_to(*next_) < arrival_range) ++*next_;
  return drive_along(scene.field, self, waypoint(scene.field, *next_) - self.position);
}

}  // namespace epicycle
