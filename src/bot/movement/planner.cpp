#include "bot/movement/planner.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "bot/movement/leg_search.hpp"

namespace epicycle {
namespace {

const Setting<int> surf_waves(
    "surf.waves", 2, {1, 3},
    "Waves through which paths are simulated exactly. Later ones are estimated.");

const Setting<int> surf_beam("surf.beam", 3, {1, 64},
                             "Paths through the first wave that are carried on through the second; "
                             "half as many go on to a third.");

const Setting<int> surf_idle_turns(
    "surf.idle_turns", 20, {1, 60},
    "With no wave to dodge, paths are compared after this many turns.");

const Setting<int> surf_most_switches(
    "surf.most_switches", 24, {4, 100},
    "Against a wave that is more than this many turns away, the bot tries stopping only on every "
    "second turn, and less often still against a later one.");

const Setting<int> surf_later_stride("surf.later_stride", 2, {1, 10},
                                     "Turns between the stops that are tried on a later wave, for "
                                     "which there will be another plan.");

const Setting<int> melee_legs("melee.legs", 2, {1, 3},
                              "The number of straight legs in a path that is planned in a melee.",
                              Tag::surfing);

const Setting<int> melee_leg_turns(
    "melee.leg_turns", 15, {2, 40},
    "The turns in each straight leg of a path that is planned in a melee.", Tag::surfing);

const Setting<int> melee_beam("melee.beam", 3, {1, 16},
                              "How many first legs of a path in a melee are carried on to a "
                              "second; half as many go on to a third.",
                              Tag::surfing);

}  // namespace

namespace {

// A bot that leans away from a wave is caught up to this many times later than one that stands.
constexpr double retreat_stretch = 1.25;
// A wave takes about this many turns to cross a bot.
constexpr int crossing_turns = 2;
// No wave takes this long to pass a bot, on any field.
constexpr int longest_leg = 10'000;

}  // namespace

std::vector<Plan> plan_wave_by_wave(const Settings& settings, const PathProblem& problem,
                                    int count) {
  LegSearch search(settings, problem, /*counts_every_place=*/false);
  if (problem.waves.empty()) {
    search.next_beam(1);
    const int now = problem.start.turn;
    for (std::size_t pilot = 0; pilot < problem.pilots.size(); ++pilot) {
      search.propose(0, {pilot, false, now, now + settings[surf_idle_turns]});
    }
    search.play(std::nullopt);
  }

  const std::size_t legs = std::min<std::size_t>(problem.waves.size(), settings[surf_waves]);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    const Wave& wave = problem.waves[leg].enemy_wave->wave;
    const std::vector<LegSearch::Node>& beam = search.next_beam(settings[surf_beam]);
    for (std::size_t node = 0; node < beam.size(); ++node) {
      const PredictedBot& bot = beam[node].path.bot;
      const double turns = std::max(wave.turns_to(bot.position, bot.turn), 0.0);
      const int stride = std::max(leg > 0 ? settings[surf_later_stride] : 1,
                                  1 + static_cast<int>(turns) / settings[surf_most_switches]);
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
  LegSearch search(settings, problem, /*counts_every_place=*/true);
  const int turns = settings[melee_leg_turns];
  for (int leg = 0; leg < settings[melee_legs]; ++leg) {
    const std::vector<LegSearch::Node>& beam = search.next_beam(settings[melee_beam]);
    for (std::size_t node = 0; node < beam.size(); ++node) {
      search.propose_switches(node, turns, (turns + 1) / 2, beam[node].path.bot.turn + turns);
    }
    search.play(std::nullopt);
  }
  return search.best_nodes(1).front().plan;
}

}  // namespace epicycle
