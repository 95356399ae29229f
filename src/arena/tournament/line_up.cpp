#include "arena/tournament/line_up.hpp"

#include <fmt/format.h>

#include <future>
#include <map>

#include "arena/simulator/battle.hpp"
#include "arena/simulator/seeds.hpp"
#include "arena/simulator/simulator.hpp"
#include "arena/simulator/usage_error.hpp"

namespace epicycle::arena {

void check_line_up(std::span<const Contender> line_up, const GameType& game, const Field& field) {
  if (line_up.size() < game.min_sides || line_up.size() > game.max_sides) {
    throw UsageError(fmt::format(
        "{} takes {} {} bots or teams, not {}; --game classic takes any number from 2", game.name,
        game.min_sides == game.max_sides ? "exactly" : "at least", game.min_sides, line_up.size()));
  }
  std::size_t bots = 0;
  for (const Contender& contender : line_up) bots += contender.bot_count();
  if (bots > capacity(field)) {
    throw UsageError(fmt::format("a {}x{} arena holds {} bots, not {}; raise --width or --height",
                                 field.width, field.height, capacity(field), bots));
  }
}

std::vector<Side> make_sides(std::span<const Contender> line_up, const Setup& setup,
                             const remote::Hosting& hosting) {
  std::vector<Side> sides;
  // Other programs take seconds to start, so they all start at once.
  std::map<std::size_t, std::future<Side>> starting;
  for (const Contender& contender : line_up) {
    if (!contender.make_bot) {
      starting[sides.size()] = std::async(std::launch::async, [&] {
        return remote::start_side(as_entrant(contender), setup, hosting);
      });
      sides.emplace_back();
      continue;
    }
    const std::uint64_t side_seed = derive_seed(setup.seed, sides.size());
    Side& side = sides.emplace_back(Side{.name = contender.name, .version = EPICYCLE_VERSION});
    for (std::size_t copy = 0; copy < contender.copies; ++copy) {
      side.seats.push_back({.name = side.name,
                            .version = side.version,
                            .is_droid = contender.is_droid && (copy > 0 || contender.copies == 1),
                            .player = make_player(contender.make_bot(derive_seed(side_seed, copy)),
                                                  contender.colors)});
    }
  }
  for (auto& [place, side] : starting) sides[place] = side.get();
  return sides;
}

remote::Entrant as_entrant(const Contender& contender) {
  if (!contender.programs) {
    throw UsageError(fmt::format(
        "{} is built into the arena; --official takes bot directories and epicycle profiles",
        contender.name));
  }
  remote::Entrant entrant = *contender.programs;
  entrant.name = contender.name;
  if (contender.copies > 1) {
    // No team's manifest tells an Epicycle who these teammates are.
    entrant.members.front().environment["EPICYCLE_TWINS"] = "true";
    entrant.members = std::vector(contender.copies, entrant.members.front());
    if (contender.is_droid)
      entrant.members.front().arguments.emplace_back("--set=team.droid=false");
  }
  return entrant;
}

}  // namespace epicycle::arena
