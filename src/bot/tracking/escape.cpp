#include "bot/tracking/escape.hpp"

#include <algorithm>
#include <cmath>

#include "api/game/bearing.hpp"

namespace epicycle {

double distance_to_wall(const Field& field, Vec2 position, Vec2 course) {
  const auto along = [](double at, double rate, double size) {
    const double room = rate > 0 ? size - rules::bot_radius - at : at - rules::bot_radius;
    return room / std::max(std::abs(rate), 1e-9);
  };
  return std::min(along(position.x, course.x, field.width),
                  along(position.y, course.y, field.height));
}

// The points that the target reaches before the bullet form a circle of Apollonius. Its part inside
// the field is convex, so the widest bearing is at a tangent, a wall crossing or a corner.
double escape_angle(const Field& field, Vec2 source, Vec2 target, double bullet_speed,
                    double target_speed, double side) {
  const Vec2 line = target - source;
  const double ratio = target_speed / bullet_speed;
  const double scale = 1 / (1 - ratio * ratio);
  const Vec2 tangent = target + Vec2{-line.y, line.x} * (side * ratio * std::sqrt(scale));
  if (rules::fits(field, tangent)) return open_escape_angle(bullet_speed, target_speed);

  const Vec2 centre = source + line * scale;
  const double radius2 = dot(line, line) * (ratio * scale) * (ratio * scale);
  Vec2 widest{1, 0};
  // Holding a crossing inside the field moves it along its wall to the corner.
  const auto consider = [&](Vec2 crossing) {
    const Vec2 ray = rules::nearest_fit(field, crossing) - source;
    const Vec2 bearing{dot(line, ray), side * cross(line, ray)};
    const Vec2 offset = source + ray - centre;
    if (dot(offset, offset) <= radius2 + 1e-6 && cross(widest, bearing) > 0) widest = bearing;
  };
  for (const double x : {rules::bot_radius, field.width - rules::bot_radius}) {
    const double half2 = radius2 - (x - centre.x) * (x - centre.x);
    if (half2 < 0) continue;
    consider({x, centre.y + std::sqrt(half2)});
    consider({x, centre.y - std::sqrt(half2)});
  }
  for (const double y : {rules::bot_radius, field.height - rules::bot_radius}) {
    const double half2 = radius2 - (y - centre.y) * (y - centre.y);
    if (half2 < 0) continue;
    consider({centre.x + std::sqrt(half2), y});
    consider({centre.x - std::sqrt(half2), y});
  }
  return quick_angle(widest);
}

}  // namespace epicycle
