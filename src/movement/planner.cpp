#include "movement/planner.hpp"

#include <algorithm>

#include "movement/leg_search.hpp"

namespace epicycle {
namespace {

// With no wave to dodge, paths are compared after this many turns.
constexpr int idle_turns = 20;
// Bounds the work for a wave from far across a large field.
constexpr int most_switches = 24;
constexpr std::size_t kept_plans = 48;
constexpr int crowd_legs = 2;
constexpr int crowd_leg_turns = 15;
constexpr int crowd_beam = 3;

}  // namespace

std::vector<Plan> plan_wave_by_wave(const SurfSettings& settings, const PathProblem& problem) {
  LegSearch search(problem);
  if (problem.hazards.empty()) search.drive_on(idle_turns);

  const std::size_t legs = std::min<std::size_t>(problem.hazards.size(), settings.waves);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    const Wave& wave = problem.hazards[leg].threat->wave;
    for (const LegSearch::Node& node : search.next_beam(settings.beam)) {
      const PredictedBot& bot = node.walk.bot;
      const int turns = std::max(static_cast<int>(wave.turns_to(bot.position, bot.turn)), 0);
      search.expand(node, {.first = leg, .last = leg + 1, .stride = 1 + turns / most_switches});
    }
  }
  return search.best_plans(kept_plans);
}

Plan plan_timed_legs(const MeleeSettings& /*settings*/, const PathProblem& problem) {
  LegSearch search(problem);
  for (int leg = 0; leg < crowd_legs; ++leg) {
    for (const LegSearch::Node& node : search.next_beam(crowd_beam)) {
      search.expand(node, {.first = 0,
                           .last = problem.hazards.size(),
                           .stride = (crowd_leg_turns + 1) / 2,
                           .end_turn = node.walk.bot.turn + crowd_leg_turns,
                           .earlier_position_cost = node.position_cost});
    }
  }
  return search.best_plans(1).front();
}

}  // namespace epicycle
