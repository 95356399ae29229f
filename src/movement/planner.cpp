#include "movement/planner.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <optional>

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
constexpr double lateral_fraction = 0.9;

/// A path so far.
struct Walk {
  PredictedBot bot;
  /// The guess factors of each wave that have touched it.
  std::array<Span, max_hazards> swept{};
};

struct Node {
  Plan plan;
  Walk walk;
  /// What the places that it passes add to the plan's cost.
  double exposure = 0;
};

/// The waves that one leg goes through, and its last turn if that does not depend on them.
struct Front {
  std::size_t first;
  std::size_t last;
  std::optional<int> end_turn;
};

// The guess factors that `bot` could reach before the wave does, roughly.
Span reachable(const Wave& wave, const PredictedBot& bot) {
  const Vec2 line = bot.position - wave.source;
  const double range = std::max(length(line), 1.0);
  const double turns = wave.turns_to(bot.position, bot.turn);
  const double speed = std::copysign(bot.speed, cross(line, bot.heading) * bot.speed * wave.unit);
  const double per_unit = to_degrees(lateral_fraction / range) / std::abs(wave.unit);
  const double here = wave.factor_of(bot.position);
  return {std::min(here, std::max(here - distance_in(turns, -speed) * per_unit, wave.reach.low)),
          std::max(here, std::min(here + distance_in(turns, speed) * per_unit, wave.reach.high))};
}

class Search {
 public:
  explicit Search(const PathProblem& problem)
      : problem_(problem), hazards_(problem.hazards), is_timed_(problem.leg_turns > 0) {}

  std::vector<Plan> run() {
    std::vector<Node> beam{{.plan = {}, .walk = {.bot = problem_.start}}};
    if (!is_timed_ && hazards_.empty()) {
      idle(beam.front());
      return best_plans();
    }
    const auto legs = static_cast<std::size_t>(problem_.legs);
    const std::size_t depth = is_timed_ ? legs : std::min(hazards_.size(), legs);
    for (std::size_t level = 0;; ++level) {
      children_.clear();
      for (const Node& node : beam) expand(node);
      if (level + 1 == depth) return best_plans();
      const int width = std::max(problem_.beam >> level, 1);
      beam = best_nodes(static_cast<std::size_t>(width));
    }
  }

 private:
  const Wave& wave_at(std::size_t index) const { return hazards_[index].threat->wave; }

  bool is_over(const Front& front, const PredictedBot& bot) const {
    return front.end_turn ? bot.turn >= *front.end_turn
                          : wave_at(front.first).has_passed(bot.position, bot.turn);
  }

  void step(const Front& front, const Pilot& pilot, bool go, Walk& walk) const {
    pilot.advance(walk.bot, go);
    for (std::size_t i = front.first; i < front.last; ++i) {
      walk.swept[i] = walk.swept[i] | wave_at(i).touch(walk.bot.position, walk.bot.turn);
    }
  }

  void idle(const Node& root) {
    const Front front{0, 0, root.walk.bot.turn + idle_turns};
    for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
      finish(root, front, {pilot, false}, root.walk);
    }
  }

  // Tries every leg from the node. Legs that begin alike share that simulation.
  void expand(const Node& node) {
    const PredictedBot& start = node.walk.bot;
    const std::size_t level = node.plan.leg_count;
    Front front{0, hazards_.size(), start.turn + problem_.leg_turns};
    int stride = (problem_.leg_turns + 1) / 2;
    if (!is_timed_) {
      front = {level, level + 1, std::nullopt};
      const int turns = static_cast<int>(wave_at(level).turns_to(start.position, start.turn));
      stride = 1 + std::max(turns, 0) / most_switches;
    }

    for (const bool go : {true, false}) {
      const int interval = go ? stride : stride * waiting_stride;
      // No switch comes after this, so there is no need to simulate any further.
      const int last = is_timed_ ? (problem_.leg_turns - 1) / interval * interval : INT_MAX;
      for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
        Walk walk = node.walk;
        for (int i = 0; i == 0 || !is_over(front, walk.bot); ++i) {
          if (i % interval == 0) finish(node, front, {pilot, go}, walk);
          if (i == last) break;
          step(front, problem_.pilots[pilot], go, walk);
        }
      }
    }
  }

  // Makes the leg's switch now, and plays on to its end.
  void finish(const Node& node, const Front& front, Leg leg, Walk walk) {
    const Pilot& pilot = problem_.pilots[leg.pilot];
    leg.switch_turn = walk.bot.turn;
    if (leg.drives_first) {
      stand(front, pilot, walk);
    } else {
      while (!is_over(front, walk.bot)) step(front, pilot, true, walk);
    }
    leg.end_turn = walk.bot.turn;
    add_child(node, front, leg, walk);
  }

  void stand(const Front& front, const Pilot& pilot, Walk& walk) const {
    const Vec2 position = walk.bot.position;
    const int now = walk.bot.turn;
    const auto clear_turn = [&](const Wave& wave) {
      const double turns = wave.turns_to(position, now) + rules::bot_radius / wave.speed;
      return now + static_cast<int>(std::max(std::ceil(turns), 0.0));
    };
    const int end = front.end_turn ? *front.end_turn : clear_turn(wave_at(front.first));
    for (std::size_t i = front.first; i < front.last; ++i) {
      const Wave& wave = wave_at(i);
      const double turns = wave.turns_to(position, now);
      if (turns >= end - now + rules::bot_radius / wave.speed) continue;
      walk.swept[i] =
          walk.swept[i] | (turns > 0 ? wave.cover(position) : wave.touch(position, now + 1));
    }
    pilot.wait(walk.bot, end);
  }

  void add_child(const Node& parent, const Front& front, const Leg& leg, const Walk& walk) {
    const PredictedBot& bot = walk.bot;
    const double exposure =
        (is_timed_ ? parent.exposure : 0) + problem_.position_cost(parent.walk.bot, bot);
    Plan& plan = children_.emplace_back(parent.plan, walk, exposure).plan;
    plan.legs[plan.leg_count++] = leg;
    plan.spans = walk.swept;
    plan.cost = exposure;
    for (std::size_t i = 0; i < hazards_.size(); ++i) {
      const EnemyWave& threat = *hazards_[i].threat;
      const bool is_ahead =
          walk.swept[i].empty() && threat.wave.turns_to(bot.position, bot.turn) > 0;
      if (i < front.last && !is_ahead) {
        plan.cost += hazards_[i].stake * threat.chance(walk.swept[i]);
        continue;
      }
      const EnemyWave::Refuge refuge = threat.refuge(reachable(threat.wave, bot));
      plan.spans[i] = refuge.span;
      plan.cost += hazards_[i].stake * refuge.chance;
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
    for (const Node& node : best_nodes(is_timed_ ? 1 : kept_plans)) plans.push_back(node.plan);
    return plans;
  }

  const PathProblem& problem_;
  std::span<const Hazard> hazards_;
  bool is_timed_;
  std::vector<Node> children_;
};

}  // namespace

double stake_of(const SurfSettings& settings, const Wave& wave, const Tick& tick) {
  const double turns = std::max(wave.turns_to(tick.self.position, tick.turn), 0.0);
  return cost_of_hit(wave.power) * std::exp(-turns / settings.horizon);
}

std::vector<Plan> plan_paths(const PathProblem& problem) { return Search(problem).run(); }

Route route_of(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot) {
  Route route{.turn = bot.turn};
  const Leg* leg = plan.legs.data();
  const Leg* const last = leg + plan.leg_count - 1;
  for (Vec2& point : route.points) {
    point = bot.position;
    for (int i = 0; i < Route::stride && bot.turn < last->end_turn; ++i) {
      while (bot.turn >= leg->end_turn) ++leg;
      pilots[leg->pilot].advance(bot, leg->drives_on(bot.turn));
    }
  }
  return route;
}

}  // namespace epicycle
