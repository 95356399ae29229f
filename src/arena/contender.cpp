#include "arena/contender.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <map>

#include "arena/battle.hpp"
#include "arena/seeds.hpp"
#include "arena/sim/simulator.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/usage_error.hpp"
#include "config/nearest.hpp"

namespace epicycle::arena {
namespace {

constexpr std::string_view own_name = "epicycle";
constexpr std::string_view profile_prefix = "epicycle:";

[[noreturn]] void reject_unknown(const std::string& argument) {
  std::vector<std::string_view> names{own_name};
  for (const sparring::Entry& entry : sparring::roster()) names.push_back(entry.name);
  const std::string hint = argument.find('/') == std::string::npos
                               ? fmt::format("did you mean {}?", nearest(argument, names))
                               : "there is no such directory.";
  throw UsageError(
      fmt::format("unknown bot '{}'; {} A bot is epicycle, epicycle:CONFIG_FILE, a name from "
                  "`epicycle-arena list`, or a bot or team directory",
                  argument, hint));
}

Contender read_argument(const std::string& argument) {
  if (argument == own_name || argument.starts_with(profile_prefix)) {
    if (argument == profile_prefix) throw UsageError("a config file must follow 'epicycle:'");
    const std::filesystem::path file =
        argument == own_name ? "" : argument.substr(profile_prefix.size());
    const auto [make_bot, is_droid] = epicycle_factory(file);
    return {.name = argument, .make_bot = make_bot, .is_droid = is_droid, .config_file = file};
  }
  if (const sparring::Entry* entry = sparring::find(argument)) {
    return {.name = argument, .make_bot = [entry](std::uint64_t seed) {
              return sparring::make_bot(entry->recipe, seed);
            }};
  }
  if (std::error_code error; !std::filesystem::is_directory(argument, error)) {
    reject_unknown(argument);
  }
  try {
    const remote::Entrant entrant = remote::read_directory(argument);
    return {.name = entrant.name, .directory = entrant};
  } catch (const std::runtime_error& error) {
    throw UsageError(error.what());
  }
}

std::size_t bot_count(const Contender& contender) {
  return contender.copies * (contender.directory ? contender.directory->members.size() : 1);
}

}  // namespace

Contender find_contender(const std::string& argument, const GameType& game) {
  Contender contender = read_argument(argument);
  if (game.team_size == 0) return contender;
  if (bot_count(contender) == 1) contender.copies = game.team_size;
  if (bot_count(contender) != game.team_size) {
    throw UsageError(
        fmt::format("{} is a team of {}, but a side in {} has {}; --game classic takes any team",
                    contender.name, bot_count(contender), game.name, game.team_size));
  }
  return contender;
}

void check_line_up(std::span<const Contender> line_up, const GameType& game, const Field& field) {
  if (line_up.size() < game.min_sides || line_up.size() > game.max_sides) {
    throw UsageError(fmt::format(
        "{} takes {} {} bots or teams, not {}; --game classic takes any number from 2", game.name,
        game.min_sides == game.max_sides ? "exactly" : "at least", game.min_sides, line_up.size()));
  }
  std::size_t bots = 0;
  for (const Contender& contender : line_up) bots += bot_count(contender);
  if (bots > capacity(field)) {
    throw UsageError(fmt::format("a {}x{} arena holds {} bots, not {}; raise --width or --height",
                                 field.width, field.height, capacity(field), bots));
  }
}

std::vector<Side> make_sides(std::span<const Contender> line_up, const Setup& setup,
                             const std::atomic<bool>& stop) {
  std::vector<Side> sides;
  // Other programs take seconds to start, so they all start at once.
  std::map<std::size_t, std::future<Side>> starting;
  for (const Contender& contender : line_up) {
    if (contender.directory) {
      starting[sides.size()] = std::async(std::launch::async, remote::start_side,
                                          as_entrant(contender), setup.scoring, std::cref(stop));
      sides.emplace_back();
      continue;
    }
    const std::uint64_t side_seed = derive_seed(setup.seed, sides.size());
    Side& side = sides.emplace_back(Side{.name = contender.name, .version = EPICYCLE_VERSION});
    for (std::size_t copy = 0; copy < contender.copies; ++copy) {
      side.seats.push_back(
          {.name = side.name,
           .version = side.version,
           .is_droid = contender.is_droid,
           .player = make_player(contender.make_bot(derive_seed(side_seed, copy)))});
    }
  }
  for (auto& [place, side] : starting) sides[place] = side.get();
  return sides;
}

remote::Entrant as_entrant(const Contender& contender) {
  if (!contender.directory && !contender.config_file) {
    throw UsageError(fmt::format(
        "{} is built into the arena; --official takes bot directories and epicycle profiles",
        contender.name));
  }
  remote::Entrant entrant = contender.directory
                                ? *contender.directory
                                : remote::profile_entrant(contender.name, *contender.config_file);
  if (contender.copies > 1) {
    entrant.members = std::vector(contender.copies, entrant.members.front());
  }
  return entrant;
}

}  // namespace epicycle::arena
