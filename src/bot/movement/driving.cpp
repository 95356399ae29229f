#include "bot/movement/driving.hpp"

#include "api/game/bearing.hpp"

namespace epicycle {

const std::array<Vec2, 9> generic::sharpest_turns = [] {
  std::array<Vec2, 9> turns;
  for (int speed = 0; speed < 9; ++speed) turns[speed] = unit_vector(rules::max_turn_rate(speed));
  return turns;
}();

Intent drive_along(const Field& field, const Motion& self, Vec2 course) {
  const auto orders = generic::follow_course<Vec2>(
      field, {self.position, unit_vector(self.direction), self.speed}, course, true);
  const double turn = relative_angle(quick_angle(course) - self.direction);
  return {.target_speed = target_speed_for(orders),
          .turn_rate = orders.gear > 0 ? turn : relative_angle(turn + 180)};
}

}  // namespace epicycle
