#include "epicycle/rules.hpp"

namespace epicycle::rules {

Motion drive(Motion motion, double target_speed, double turn_rate) {
  motion.speed = next_speed(motion.speed, target_speed);
  motion.position += unit_vector(motion.direction) * motion.speed;
  const double limit = max_turn_rate(motion.speed);
  motion.direction = absolute_angle(motion.direction + std::clamp(turn_rate, -limit, limit));
  return motion;
}

Vec2 stop_at_wall(const Field& field, Vec2 from, Vec2 to) {
  const Vec2 step = to - from;
  const Vec2 inside = nearest_fit(field, to);
  Vec2 end = to;
  if (inside.x != to.x) {
    end.x = inside.x;
    if (step.x != 0) end.y = from.y + step.y * (inside.x - from.x) / step.x;
  }
  if (inside.y != to.y) {
    end.y = inside.y;
    if (step.y != 0) end.x = from.x + step.x * (inside.y - from.y) / step.y;
  }
  return end;
}

}  // namespace epicycle::rules
