#include "bot/movement/patrol.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bot/movement/steering.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {
namespace {

// We drive on while the radar comes round.
constexpr double sure_range = rules::radar_range - 50;
// From this far inside both walls, the radar has the corner.
constexpr double corner_inset = 780;
constexpr int replan_turns = 32;

/// How much each point counts. Plain greed would leave the corners for last, each a long way off.
struct Priorities {
  double corner;
  int corner_sharpness;
  double centre;
  /// Added to the length of each trip, so that a long one may beat a short one.
  double overhead;
};
// Inactivity ends a round after some 1,450 turns, which is time for all of a field of this area.
// In a larger one the corners cost more than they hold, and bots that find nobody meet in the
// centre.
constexpr double searchable_area = 4400.0 * 4400;
constexpr Priorities whole_field{.corner = 100, .corner_sharpness = 8, .centre = 0, .overhead = 50};
constexpr Priorities most_ground{
    .corner = 10, .corner_sharpness = 2, .centre = 150, .overhead = 200};

// `steps` + 1 points a side.
std::vector<Vec2> grid(const Field& field, double inset, int steps) {
  const Vec2 margin{std::min(inset, field.width / 4), std::min(inset, field.height / 4)};
  std::vector<Vec2> points;
  for (int x = 0; x <= steps; ++x) {
    for (int y = 0; y <= steps; ++y) {
      points.push_back(margin +
                       Vec2{(field.width - 2 * margin.x) * x, (field.height - 2 * margin.y) * y} /
                           steps);
    }
  }
  return points;
}

Vec2 centre_of(const Field& field) { return {field.width / 2, field.height / 2}; }

// Whether a bot that made for the centre would be there by now.
bool have_all_gathered(const Scene& scene) {
  return scene.tick.turn * rules::max_speed > length(centre_of(scene.field));
}

bool is_swept_on_the_way(Vec2 point, Vec2 trip) {
  const Vec2 gap = point - trip * std::clamp(dot(point, trip) / dot(trip, trip), 0.0, 1.0);
  return dot(gap, gap) < sure_range * sure_range;
}

}  // namespace

Intent Patrol::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const Vec2 here = tick.self.position;
  // A gun that has seen us move is harder to shield against, so the radar has the first look.
  if (tick.turn <= sweep_turns) return {};

  if (unswept_.empty()) unswept_ = grid(scene.field, rules::bot_radius, 20);
  if (have_all_gathered(scene) && !std::exchange(has_centre_, true))
    unswept_.push_back(centre_of(scene.field));
  std::erase_if(unswept_, [&](Vec2 point) {
    return dot(point - here, point - here) < sure_range * sure_range;
  });
  if (tick.turn >= replan_turn_ || distance(here, goal_) < sweep_turns * rules::max_speed) {
    goal_ = choose_goal(scene);
    replan_turn_ = tick.turn + replan_turns;
  }
  return drive_along(scene.field, tick.self, goal_ - here);
}

Vec2 Patrol::choose_goal(const Scene& scene) const {
  const Field& field = scene.field;
  const Vec2 here = scene.tick.self.position;
  const Vec2 centre = centre_of(field);
  const Priorities& priorities =
      field.width * field.height > searchable_area ? most_ground : whole_field;
  std::vector<double> weights;
  for (const Vec2 point : unswept_) {
    const double outness = dot(point - centre, point - centre) / dot(centre, centre);
    weights.push_back(1 + priorities.corner * std::pow(outness, priorities.corner_sharpness) +
                      (outness < 1e-9 && has_centre_ ? priorities.centre : 0));
  }

  // With all the field in range, it is enough to keep moving.
  const std::vector<Vec2> goals = grid(field, corner_inset, 8);
  Vec2 best = goals[static_cast<std::size_t>(scene.random.below(static_cast<int>(goals.size())))];
  double best_rate = 0;
  for (const Vec2 goal : goals) {
    const double way = distance(here, goal);
    if (way < sweep_turns * rules::max_speed) continue;
    double gain = 0;
    for (std::size_t i = 0; i < unswept_.size(); ++i) {
      if (is_swept_on_the_way(unswept_[i] - here, goal - here)) gain += weights[i];
    }
    if (gain / (way + priorities.overhead) <= best_rate) continue;
    best_rate = gain / (way + priorities.overhead);
    best = goal;
  }
  return best;
}

}  // namespace epicycle
