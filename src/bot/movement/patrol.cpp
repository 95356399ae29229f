#include "bot/movement/patrol.hpp"

#include <algorithm>
#include <array>

#include "bot/movement/steering.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {
namespace {

// From this far inside both walls, the radar reaches the corner of the field.
constexpr double corner_inset = 800;
// The radar finds a bot this far to the side of our way, though we drive on while it turns.
constexpr double sure_range = rules::radar_range - 20;

// Returns the corners of the lap, anticlockwise. Its long sides pass within sight of the centre,
// where bots that find nobody tend to gather.
std::array<Vec2, 4> lap_of(const Field& field) {
  const auto half_side = [](double size) { return std::max(size / 2 - corner_inset, size / 4); };
  Vec2 half{half_side(field.width), half_side(field.height)};
  double& shorter = half.x < half.y ? half.x : half.y;
  shorter = std::min(shorter, sure_range);
  const Vec2 centre{field.width / 2, field.height / 2};
  return {centre + half, centre + Vec2{-half.x, half.y}, centre - half,
          centre + Vec2{half.x, -half.y}};
}

}  // namespace

Intent Patrol::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const Vec2 here = tick.self.position;
  // A gun that has seen us move is harder to shield against, so the radar has the first look.
  if (tick.turn <= sweep_turns) return {};

  const std::array<Vec2, 4> lap = lap_of(scene.field);
  const auto distance_to = [&](Vec2 corner) { return distance(here, corner); };
  if (!corner_) corner_ = std::ranges::min_element(lap, {}, distance_to) - lap.begin();
  constexpr double near_enough = 60;
  if (distance_to(lap[*corner_]) < near_enough) corner_ = (*corner_ + 1) % lap.size();
  return drive_along(scene.field, tick.self, lap[*corner_] - here);
}

}  // namespace epicycle
