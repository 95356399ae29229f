#include "bot/movement/steering.hpp"

#include "api/game/bearing.hpp"

namespace epicycle {

Intent drive_along(const Field& field, const Motion& self, Vec2 course) {
  Intent intent{.target_speed = rules::max_speed,
                .turn_rate = relative_angle(quick_angle(course) - self.direction)};
  if (std::abs(intent.turn_rate) > 90) {
    intent.target_speed = -rules::max_speed;
    intent.turn_rate = relative_angle(intent.turn_rate + 180);
  }
  const bool reversing = intent.target_speed * self.speed < 0;  // Stopping first is quicker.
  constexpr Vec2 step{rules::max_speed, rules::max_speed};
  const bool near_wall =
      !rules::fits(field, self.position + step) || !rules::fits(field, self.position - step);
  if (reversing ||
      (near_wall && !rules::fits(field, rules::drive(self, intent.target_speed, 0).position))) {
    intent.target_speed = 0;
  }
  return intent;
}

}  // namespace epicycle
