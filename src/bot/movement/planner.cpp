#include "bot/movement/planner.hpp"

#include <algorithm>

#include "bot/movement/leg_search.hpp"

namespace epicycle {

namespace {

// A bot that leans away from a wave is caught later than one that stands.
constexpr double retreat_stretch = 1.25;
constexpr int crossing_turns = 2;
// No wave takes this long to pass a bot, on any field.
constexpr int longest_leg = 10'000;

}  // namespace

std::vector<Plan> plan_wave_by_wave(const SurfSettings& settings, const PathProblem& problem,
                                    int count) {
  LegSearch search(settings, problem, /*counts_every_place=*/false);
  if (problem.hazards.empty()) {
    search.next_beam(1);
    const int now = problem.start.turn;
    for (std::size_t pilot = 0; pilot < problem.pilots.size(); ++pilot) {
      search.propose(0, {pilot, false, now, now + settings.idle_turns});
    }
    search.play(std::nullopt);
  }

  const std::size_t legs = std::min<std::size_t>(problem.hazards.size(), settings.waves);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    const Wave& wave = problem.hazards[leg].threat->wave;
    const std::vector<LegSearch::Node>& beam = search.next_beam(settings.beam);
    for (std::size_t node = 0; node < beam.size(); ++node) {
      const PredictedBot& bot = beam[node].walk.bot;
      const double turns = std::max(wave.turns_to(bot.position, bot.turn), 0.0);
      const int stride = std::max(leg > 0 ? settings.later_stride : 1,
                                  1 + static_cast<int>(turns) / settings.most_switches);
      search.propose_switches(node, static_cast<int>(turns * retreat_stretch) + crossing_turns,
                              stride, bot.turn + longest_leg);
    }
    search.play(leg);
  }
  std::vector<Plan> plans;
  plans.reserve(static_cast<std::size_t>(count));
  for (const auto& node : search.best_nodes(static_cast<std::size_t>(count))) {
    plans.push_back(node.plan);
  }
  return plans;
}

Plan plan_timed_legs(const Settings& settings, const PathProblem& problem) {
  LegSearch search(settings.surf, problem, /*counts_every_place=*/true);
  const int turns = settings.melee.leg_turns;
  for (int leg = 0; leg < settings.melee.legs; ++leg) {
    const std::vector<LegSearch::Node>& beam = search.next_beam(settings.melee.beam);
    for (std::size_t node = 0; node < beam.size(); ++node) {
      search.propose_switches(node, turns, (turns + 1) / 2, beam[node].walk.bot.turn + turns);
    }
    search.play(std::nullopt);
  }
  return search.best_nodes(1).front().plan;
}

}  // namespace epicycle
