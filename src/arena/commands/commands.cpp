#include "arena/commands/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>

#include "api/protocol/text.hpp"
#include "arena/commands/league_command.hpp"
#include "arena/commands/page_file.hpp"
#include "arena/commands/progress.hpp"
#include "arena/simulator/usage_error.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {
namespace {

using Names = std::vector<std::string>;

Names armed_built_ins() {
  Names names;
  for (const sparring::Entry& entry : sparring::roster()) {
    if (entry.recipe.gun.aim) names.emplace_back(entry.name);
  }
  return names;
}

/// The BOTs of the command, and then its opponents.
std::vector<Contender> find_contenders(const Options& options) {
  const Command command = options.command;
  const bool is_study = command == Command::gauntlet || command == Command::compare;
  Names bots = options.bots;
  if (command == Command::bench) {
    bots.assign(options.against.empty() ? options.game.usual_sides : 1,
                bots.empty() ? "epicycle" : options.bots[0]);
  }
  Entries entries(options.game, options.assignments);
  for (const std::string& bot : bots) {
    const std::size_t count = entries.add(
        bot, command == Command::league ? Entries::Unreadable::enter : Entries::Unreadable::refuse);
    if (count != 1 && command != Command::battle && command != Command::league) {
      throw UsageError(bot + " is a folder of bots; name the one to measure");
    }
  }
  for (const std::string& bot :
       is_study&& options.against.empty() ? armed_built_ins() : options.against) {
    entries.add(bot);
  }
  for (const std::string& warning : entries.warnings()) complain(warning);
  return entries.finish();
}

/// Throws UsageError unless the command's biggest battle can be played.
void check_battles(const Options& options, std::vector<Contender> line_up) {
  if (options.command == Command::league) {
    std::ranges::sort(line_up, std::greater(), &Contender::bot_count);
    line_up.resize(std::min(line_up.size(), options.game.usual_sides));
  } else if (options.command == Command::gauntlet || options.command == Command::compare) {
    const std::size_t candidates = options.bots.size();
    if (line_up.size() == candidates) throw UsageError("--against names no bot that fits the game");
    for (const Table& table :
         seat_opponents({line_up.size() - candidates, options.game.usual_sides - 1})) {
      for (std::size_t candidate = 0; candidate < candidates; ++candidate) {
        std::vector sides{line_up[candidate]};
        for (const std::size_t opponent : table.opponents)
          sides.push_back(line_up[candidates + opponent]);
        check_line_up(sides, options.game, options.setup.field);
      }
    }
    return;
  }
  check_line_up(line_up, options.game, options.setup.field);
}

remote::Hosting hosting_of(const Options& options, const std::atomic<bool>& stop) {
  remote::Hosting hosting{stop, std::chrono::seconds(options.join_timeout_s)};
  if (options.console) {
    hosting.console = [](const std::string& bot, const std::string& line) {
      std::fputs(("[" + protocol::printable(bot) + "] " + line + '\n').c_str(), stderr);
    };
  }
  return hosting;
}

Roster list_command(const Options& options) {
  // A classic game takes lone bots and teams of any size.
  Entries entries(*std::ranges::find(game_types, "classic", &GameType::name), {});
  for (const std::string& bot : options.bots) entries.add(bot, Entries::Unreadable::enter);
  if (options.bots.empty()) {
    for (const sparring::Entry& entry : sparring::roster()) entries.add(std::string(entry.name));
  }
  Roster roster;
  for (const Contender& bot : entries.finish()) {
    const sparring::Entry* built_in = sparring::find(bot.built_in);
    const std::string description = built_in != nullptr ? std::string(built_in->description)
                                    : bot.fault.empty() ? bot.directory.string()
                                                        : bot.fault;
    roster.push_back({bot.name, description, bot.directories()});
  }
  return roster;
}

Output battle_command(const Options& options, Organiser& organiser) {
  Fixture fixture{.line_up = LineUp(organiser.contenders().size()), .seed = options.setup.seed};
  std::iota(fixture.line_up.begin(), fixture.line_up.end(), 0);
  Progress progress(static_cast<std::size_t>(options.setup.rounds), "rounds", !options.console);
  const BattleResult result =
      organiser.play_with_those_present(fixture, [&] { progress.advance(); }).result;
  // The organiser counts only whole battles, and this one is reported however far it came.
  Account account = organiser.account();
  for (std::size_t side = 0; side < result.sides.size(); ++side) {
    account.tallies[side] = {result.sides[side].name, result.sides[side].conduct, result.turns};
  }
  return {result, account};
}

/// A gauntlet or a comparison.
Output study_command(const Options& options, Organiser& organiser) {
  const std::size_t candidates = options.bots.size();
  const Plan plan{organiser.contenders().size() - candidates, options.game.usual_sides - 1,
                  options.battles, options.setup.seed, options.threads};
  std::atomic<std::size_t> left =
      seat_opponents(plan).size() * candidates * static_cast<std::size_t>(plan.battles);
  Progress progress(left, "battles", !options.console);
  const Referee referee = [&](const Meeting& meeting) -> std::optional<BattleResult> {
    Fixture fixture{{meeting.candidate}, meeting.number, meeting.seed};
    for (const std::size_t opponent : meeting.opponents)
      fixture.line_up.push_back(candidates + opponent);
    const Bout bout = organiser.play_with_those_present(fixture);
    if (bout.result.rounds > 0 && !bout.is_reused) progress.advance();
    progress.set_left(--left);
    if (organiser.is_absent(meeting.candidate)) return std::nullopt;
    const bool had_no_opponent = bout.result.rounds == 0 && !organiser.must_stop();
    if (bout.result.rounds < options.setup.rounds && !had_no_opponent) return std::nullopt;
    return bout.result;
  };
  if (options.command == Command::gauntlet) {
    return {GauntletResult{run_gauntlet(plan, referee)}, organiser.account()};
  }
  return {ComparisonResult{run_comparison(plan, referee)}, organiser.account()};
}

}  // namespace

void complain(const std::string& message) {
  std::fputs(("epicycle-arena: " + protocol::printable_lines(message) + '\n').c_str(), stderr);
}

Output run_command(const Options& options, const std::atomic<bool>& stop) {
  const Command command = options.command;
  if (command == Command::list) return {list_command(options)};
  if (command == Command::report) return {write_page(options.recording, options.output)};

  const std::vector<Contender> contenders = find_contenders(options);
  check_battles(options, contenders);
  if (command == Command::bench) {
    for (const Contender& contender : contenders) {
      if (!contender.fault.empty()) throw UsageError(contender.fault);
    }
    DescriptorBudget descriptors;
    const DescriptorBudget::Claim claim(descriptors, contenders, /*is_official=*/false);
    return {run_benchmark(options.setup, contenders, hosting_of(options, stop))};
  }
  if (!options.output.empty()) check_page_name(options.output, options.results);
  Arrangements arrangements{options.setup, options.official, options.results};
  (command == Command::battle ? arrangements.recording_file : arrangements.recording_folder) =
      options.record;
  Organiser organiser(contenders, arrangements, hosting_of(options, stop));
  Output output = command == Command::battle   ? battle_command(options, organiser)
                  : command == Command::league ? league_command(options, organiser)
                                               : study_command(options, organiser);
  output.knows_skips = !options.official;
  return output;
}

}  // namespace epicycle::arena
