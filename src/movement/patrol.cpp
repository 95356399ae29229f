#include "movement/patrol.hpp"

#include <algorithm>

#include "movement/steering.hpp"

namespace epicycle {
namespace {

constexpr int spots_a_side = 8;
// A spot counts as seen only well inside the radar's range, so that the ground around it is too.
constexpr double sight = 0.7 * rules::radar_range;
constexpr int long_ago = -1000;

}  // namespace

Patrol::Patrol(const Field& field) : field_(field) {
  for (int column = 0; column < spots_a_side; ++column) {
    for (int row = 0; row < spots_a_side; ++row) {
      const Vec2 centre{(column + 0.5) * field.width, (row + 0.5) * field.height};
      spots_.push_back({centre / spots_a_side, long_ago});
    }
  }
}

Intent Patrol::drive(const Tick& tick) {
  const Vec2 position = tick.self.position;
  const bool setting_out = std::ranges::max(spots_, {}, &Spot::seen_turn).seen_turn < tick.turn - 1;
  for (Spot& spot : spots_) {
    if (distance(position, spot.position) < sight) spot.seen_turn = tick.turn;
  }
  // Enemies gather in the middle, and most of the field can be seen from there.
  const Vec2 middle{field_.width / 2, field_.height / 2};
  if (setting_out || spots_[goal_].seen_turn == tick.turn) {
    const auto appeal = [&](const Spot& spot) {
      const double trip = distance(position, spot.position) + distance(middle, spot.position) / 2;
      return (tick.turn - spot.seen_turn) / (1 + trip);
    };
    goal_ = static_cast<std::size_t>(std::ranges::max_element(spots_, {}, appeal) - spots_.begin());
  }
  const bool all_in_sight = spots_[goal_].seen_turn == tick.turn;
  return drive_along(field_, tick.self,
                     (all_in_sight ? middle : spots_[goal_].position) - position);
}

}  // namespace epicycle
