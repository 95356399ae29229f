#include "movement/planner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tracking/escape.hpp"

namespace epicycle {
namespace {

// With no wave to dodge, paths are compared after this many turns.
constexpr int idle_turns = 20;
// Bounds the work for a wave from far across a large field.
constexpr int most_switches = 24;
// Waiting and then driving must be simulated anew for each wait, so only every third is tried.
constexpr int waiting_stride = 3;
constexpr std::size_t kept_plans = 48;
// The share of a path's length that goes round the shooter, and not away from it.
constexpr double lateral_share = 0.9;
// How much more often we are hit at a wall and in a corner, fading over the width of the zone.
constexpr double wall_zone = 150;
constexpr double wall_cost = 0.1;
constexpr double corner_cost = 0.5;

struct Node {
  Plan plan;
  Rover rover;
  /// The part of the plan's cost that its legs have settled.
  double settled = 0;
};

// What it is worth to end up at `rover`: later bullets hit more often from close by, and where the
// walls leave less room to dodge.
double position_cost(const Situation& situation, const Rover& rover) {
  const Field& field = situation.field;
  const double range = std::max(distance(rover.position, situation.enemy), 1.0);
  const auto closeness = [](double at, double size) {
    return std::max(0.0, 1 - (std::min(at, size - at) - rules::bot_radius) / wall_zone);
  };
  const double x = closeness(rover.position.x, field.width);
  const double y = closeness(rover.position.y, field.height);
  const double confinement = 1 + wall_cost * (x + y) + corner_cost * x * y;
  const double nearness = std::max(situation.pilot.preferred_distance() / range, 1.0);
  return situation.future_stake * nearness * confinement;
}

// The guess factors that `rover` could reach before the wave does, roughly.
Span reachable(const Wave& wave, const Rover& rover) {
  const Vec2 line = rover.position - wave.source;
  const double range = std::max(length(line), 1.0);
  const double turns = wave.turns_to(rover.position, rover.turn);
  const double speed =
      std::copysign(rover.speed, cross(line, rover.heading) * rover.speed * wave.unit);
  const double per_unit = to_degrees(lateral_share / range) / std::abs(wave.unit);
  const double here = wave.factor_of(rover.position);
  return {std::min(here, std::max(here - distance_in(turns, -speed) * per_unit, wave.reach.low)),
          std::max(here, std::min(here + distance_in(turns, speed) * per_unit, wave.reach.high))};
}

class Search {
 public:
  explicit Search(const Situation& situation) : situation_(situation) {}

  std::vector<Plan> run() {
    std::vector<Node> beam{{.plan = {}, .rover = situation_.start}};
    if (situation_.hazards.empty()) {
      idle(beam.front());
      return best_plans();
    }
    const auto depth =
        std::min(situation_.hazards.size(), static_cast<std::size_t>(situation_.settings.waves));
    for (std::size_t level = 0;; ++level) {
      children_.clear();
      for (const Node& node : beam) expand(node);
      if (level + 1 == depth) return best_plans();
      const int width = std::max(situation_.settings.beam >> level, 1);
      beam = best_nodes(static_cast<std::size_t>(width));
    }
  }

 private:
  void idle(const Node& root) {
    const int end = root.rover.turn + idle_turns;
    for (const Move move : {Move{1, true}, Move{-1, true}}) {
      Rover rover = root.rover;
      while (rover.turn < end) situation_.pilot.advance(rover, move);
      add_child(root, {move, end, end}, rover, {});
    }
  }

  // Tries every leg through the node's next wave. Legs that begin alike share that simulation.
  void expand(const Node& node) {
    const Pilot& pilot = situation_.pilot;
    const Wave& wave = situation_.hazards[node.plan.leg_count].threat->wave;
    const int turns = static_cast<int>(wave.turns_to(node.rover.position, node.rover.turn));
    const int stride = 1 + std::max(turns, 0) / most_switches;

    for (const Move first : {Move{1, true}, Move{-1, true}, Move{1, false}, Move{-1, false}}) {
      Rover rover = node.rover;
      Span span;
      const int step = first.go ? stride : stride * waiting_stride;
      for (int i = 0; i == 0 || !wave.has_passed(rover.position, rover.turn); ++i) {
        if (i % step == 0) finish(node, wave, first, rover, span);
        pilot.advance(rover, first);
        span = span | wave.touch(rover.position, rover.turn);
      }
    }
  }

  // Switches from `first` now, and plays on until the wave has passed.
  void finish(const Node& node, const Wave& wave, Move first, Rover rover, Span span) {
    const Pilot& pilot = situation_.pilot;
    const int switch_turn = rover.turn;
    if (first.go) {
      const double clear =
          wave.turns_to(rover.position, rover.turn) + rules::bot_radius / wave.speed;
      const int end = rover.turn + static_cast<int>(std::max(std::ceil(clear), 0.0));
      const bool before_widest = wave.turns_to(rover.position, rover.turn) > 0;
      span = span | (before_widest ? wave.cover(rover.position)
                                   : wave.touch(rover.position, rover.turn + 1));
      pilot.wait(rover, first.side, end);
    } else {
      while (!wave.has_passed(rover.position, rover.turn)) {
        pilot.advance(rover, {first.side, true});
        span = span | wave.touch(rover.position, rover.turn);
      }
    }
    add_child(node, {first, switch_turn, rover.turn}, rover, span);
  }

  void add_child(const Node& parent, const Leg& leg, const Rover& rover, Span span) {
    Node& child = children_.emplace_back(parent.plan, rover, parent.settled);
    Plan& plan = child.plan;
    const std::size_t level = plan.leg_count++;
    plan.legs[level] = leg;
    plan.spans[level] = span;
    const std::span<const Hazard> hazards = situation_.hazards;
    if (level < hazards.size())
      child.settled += hazards[level].stake * hazards[level].threat->chance(span);

    plan.cost = child.settled + position_cost(situation_, rover);
    for (std::size_t later = level + 1; later < hazards.size(); ++later) {
      const Threat& threat = *hazards[later].threat;
      const Threat::Refuge refuge = threat.refuge(reachable(threat.wave, rover));
      plan.spans[later] = refuge.span;
      plan.cost += hazards[later].stake * refuge.chance;
    }
  }

  std::vector<Node> best_nodes(std::size_t count) const {
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(children_.size());
    for (std::size_t i = 0; i < children_.size(); ++i)
      order.emplace_back(children_[i].plan.cost, i);
    const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(count, order.size()));
    std::ranges::partial_sort(order, last);
    std::vector<Node> best;
    for (auto entry = order.begin(); entry != last; ++entry)
      best.push_back(children_[entry->second]);
    return best;
  }

  std::vector<Plan> best_plans() const {
    std::vector<Plan> plans;
    for (const Node& node : best_nodes(kept_plans)) plans.push_back(node.plan);
    return plans;
  }

  const Situation& situation_;
  std::vector<Node> children_;
};

}  // namespace

double stake_of(const SurfSettings& settings, const Wave& wave, const Tick& tick) {
  const double turns = std::max(wave.turns_to(tick.self.position, tick.turn), 0.0);
  return swing(wave.power) * std::exp(-turns / settings.horizon);
}

std::vector<Plan> plan_paths(const Situation& situation) { return Search(situation).run(); }

}  // namespace epicycle
