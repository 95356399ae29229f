#include "movement/planner.hpp"

#include <algorithm>

#include "movement/leg_search.hpp"

namespace epicycle {

namespace {

// The slowest wave takes four turns to cross a bot, which may meanwhile drive into the next.
constexpr int overlap_turns = 8;

}  // namespace

std::vector<Plan> plan_wave_by_wave(const SurfSettings& settings, const PathProblem& problem) {
  LegSearch search(settings, problem);
  if (problem.hazards.empty()) search.drive_on(settings.idle_turns);

  const std::size_t legs = std::min<std::size_t>(problem.hazards.size(), settings.waves);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    const Wave& wave = problem.hazards[leg].threat->wave;
    for (const LegSearch::Node& node : search.next_beam(settings.beam)) {
      const PredictedBot& bot = node.walk.bot;
      const int turns = std::max(static_cast<int>(wave.turns_to(bot.position, bot.turn)), 0);
      // A wave that is close behind may begin to pass, or even overtake, during the leg.
      const auto is_close = [&](const Hazard& hazard) {
        return hazard.threat->wave.turns_to(bot.position, bot.turn) < turns + overlap_turns;
      };
      std::size_t last = leg + 1;
      while (last < problem.hazards.size() && is_close(problem.hazards[last])) ++last;
      search.expand(node,
                    {.first = leg, .last = last, .stride = 1 + turns / settings.most_switches});
    }
  }
  return search.best_plans(static_cast<std::size_t>(settings.kept_plans));
}

Plan plan_timed_legs(const Settings& settings, const PathProblem& problem) {
  LegSearch search(settings.surf, problem);
  for (int leg = 0; leg < settings.melee.legs; ++leg) {
    for (const LegSearch::Node& node : search.next_beam(settings.melee.beam)) {
      search.expand(node, {.first = 0,
                           .last = problem.hazards.size(),
                           .stride = (settings.melee.leg_turns + 1) / 2,
                           .end_turn = node.walk.bot.turn + settings.melee.leg_turns,
                           .earlier_position_cost = node.position_cost});
    }
  }
  return search.best_plans(1).front();
}

}  // namespace epicycle
