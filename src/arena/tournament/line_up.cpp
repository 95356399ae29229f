#include "arena/tournament/line_up.hpp"

#include <fmt/format.h>

#include <future>
#include <map>

#include "arena/hosting/hosted_player.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/simulator/simulator.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {

void check_line_up(std::span<const Competitor> line_up, const GameType& game, const Field& field) {
  if (line_up.size() < game.min_sides || line_up.size() > game.max_sides) {
    throw UsageError(fmt::format(
        "{} takes {} {} bots or teams, not {}; --game classic takes any number from 2", game.name,
        game.min_sides == game.max_sides ? "exactly" : "at least", game.min_sides, line_up.size()));
  }
  std::size_t bots = 0;
  for (const Competitor& competitor : line_up) bots += competitor.bot_count();
  if (bots > capacity(field)) {
    throw UsageError(fmt::format("a {}x{} arena holds {} bots, not {}; raise --width or --height",
                                 field.width, field.height, capacity(field), bots));
  }
}

std::vector<Side> make_sides(std::span<const Competitor> line_up, const Setup& setup,
                             const hosting::HostOptions& host_options) {
  std::vector<Side> sides;
  // Hosted bots take seconds to start, so they are all started at once.
  std::map<std::size_t, std::future<Side>> starting;
  for (const Competitor& competitor : line_up) {
    if (!competitor.make_bot) {
      starting[sides.size()] = std::async(std::launch::async, [&] {
        return hosting::start_side(launch_spec_of(competitor), setup, host_options);
      });
      sides.emplace_back();
      continue;
    }
    const std::uint64_t side_seed = derive_seed(setup.seed, sides.size());
    Side& side = sides.emplace_back(Side{.name = competitor.name, .version = EPICYCLE_VERSION});
    for (std::size_t copy = 0; copy < competitor.copies; ++copy) {
      side.members.push_back(
          {.name = side.name,
           .version = side.version,
           .is_droid = competitor.is_droid && (copy > 0 || competitor.copies == 1),
           .player =
               make_player(competitor.make_bot(derive_seed(side_seed, copy)), competitor.colors)});
    }
  }
  for (auto& [place, side] : starting) sides[place] = side.get();
  return sides;
}

hosting::LaunchSpec launch_spec_of(const Competitor& competitor) {
  if (!competitor.programs) {
    throw UsageError(fmt::format(
        "{} is built into the arena; --official takes bot directories and epicycle profiles",
        competitor.name));
  }
  hosting::LaunchSpec spec = *competitor.programs;
  spec.name = competitor.name;
  if (competitor.copies > 1) {
    // Copies of a bot have no team manifest, so this variable tells an Epicycle that its teammates
    // are Epicycles too.
    spec.members.front().environment["EPICYCLE_TWINS"] = "true";
    spec.members = std::vector(competitor.copies, spec.members.front());
    if (competitor.is_droid) spec.members.front().arguments.emplace_back("--set=team.droid=false");
  }
  return spec;
}

}  // namespace epicycle::arena
