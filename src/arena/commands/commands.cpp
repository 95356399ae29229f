#include "arena/commands/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>

#include "api/protocol/text.hpp"
#include "arena/commands/page_file.hpp"
#include "arena/commands/progress.hpp"
#include "arena/tournament/line_up.hpp"
#include "arena/usage_error.hpp"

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

/// Returns the competitors of a command: first its BOT arguments, and then its opponents.
std::vector<Competitor> find_competitors(const Options& options) {
  const Command command = options.command;
  const bool is_series = command == Command::gauntlet || command == Command::compare;
  Names bots = options.bots;
  if (command == Command::bench) {
    bots.assign(options.against.empty() ? options.game.usual_sides : 1,
                bots.empty() ? "epicycle" : options.bots[0]);
  }
  CompetitorReader reader(options.game, options.assignments);
  for (const std::string& bot : bots) {
    const std::size_t count =
        reader.add(bot, command == Command::league ? CompetitorReader::Unreadable::enter
                                                   : CompetitorReader::Unreadable::refuse);
    if (count != 1 && command != Command::battle && command != Command::league) {
      throw UsageError(bot + " is a folder of bots; name the one to measure");
    }
  }
  for (const std::string& bot :
       is_series&& options.against.empty() ? armed_built_ins() : options.against) {
    reader.add(bot);
  }
  for (const std::string& warning : reader.warnings()) print_error(warning);
  return reader.finish();
}

/// Throws UsageError unless the command's biggest battle can be played.
void check_battles(const Options& options, std::vector<Competitor> line_up) {
  if (options.command == Command::league) {
    std::ranges::sort(line_up, std::greater(), &Competitor::bot_count);
    line_up.resize(std::min(line_up.size(), options.game.usual_sides));
  } else if (options.command == Command::gauntlet || options.command == Command::compare) {
    const std::size_t candidates = options.bots.size();
    if (line_up.size() == candidates) throw UsageError("--against names no bot that fits the game");
    for (const OpponentGroup& group :
         group_opponents({line_up.size() - candidates, options.game.usual_sides - 1})) {
      for (std::size_t candidate = 0; candidate < candidates; ++candidate) {
        std::vector sides{line_up[candidate]};
        for (const std::size_t opponent : group.opponents)
          sides.push_back(line_up[candidates + opponent]);
        check_line_up(sides, options.game, options.setup.field);
      }
    }
    return;
  }
  check_line_up(line_up, options.game, options.setup.field);
}

hosting::HostOptions host_options_of(const Options& options, const std::atomic<bool>& stop) {
  hosting::HostOptions host_options{stop, std::chrono::seconds(options.join_timeout_s)};
  if (options.console) {
    host_options.console = [](const std::string& bot, const std::string& line) {
      std::fputs(("[" + protocol::printable(bot) + "] " + line + '\n').c_str(), stderr);
    };
  }
  return host_options;
}

Roster list_command(const Options& options) {
  // A classic game takes lone bots and teams of any size.
  CompetitorReader reader(*std::ranges::find(game_types, "classic", &GameType::name), {});
  for (const std::string& bot : options.bots) reader.add(bot, CompetitorReader::Unreadable::enter);
  if (options.bots.empty()) {
    for (const sparring::Entry& entry : sparring::roster()) reader.add(std::string(entry.name));
  }
  Roster roster;
  for (const Competitor& bot : reader.finish()) {
    const sparring::Entry* built_in = sparring::find(bot.built_in);
    const std::string description = built_in != nullptr ? std::string(built_in->description)
                                    : bot.fault.empty() ? bot.directory.string()
                                                        : bot.fault;
    roster.push_back({bot.name, description, bot.directories()});
  }
  return roster;
}

Output battle_command(const Options& options, BattleRunner& runner) {
  BattleRequest request{.line_up = LineUp(runner.competitors().size()), .seed = options.setup.seed};
  std::iota(request.line_up.begin(), request.line_up.end(), 0);
  Progress progress(static_cast<std::size_t>(options.setup.rounds), "rounds", !options.console);
  const BattleResult result =
      runner.play_with_those_present(request, [&] { progress.advance(); }).result;
  // The runner logs only whole battles, but this one is reported even if it was cut short.
  RunLog run_log = runner.run_log();
  for (std::size_t side = 0; side < result.sides.size(); ++side) {
    run_log.competitors[side] = {result.sides[side].name, result.sides[side].status, result.turns};
  }
  return {result, run_log};
}

/// Carries out `gauntlet` or `compare`.
Output series_command(const Options& options, BattleRunner& runner) {
  const std::size_t candidates = options.bots.size();
  const SeriesPlan plan{runner.competitors().size() - candidates, options.game.usual_sides - 1,
                        options.battles, options.setup.seed, options.threads};
  std::atomic<std::size_t> left =
      group_opponents(plan).size() * candidates * static_cast<std::size_t>(plan.battles);
  Progress progress(left, "battles", !options.console);
  const PlayBattle play_battle = [&](const SeriesBattle& battle) -> std::optional<BattleResult> {
    BattleRequest request{{battle.candidate}, battle.number, battle.seed};
    for (const std::size_t opponent : battle.opponents)
      request.line_up.push_back(candidates + opponent);
    const BattleOutcome outcome = runner.play_with_those_present(request);
    if (outcome.result.rounds > 0 && !outcome.is_reused) progress.advance();
    progress.set_left(--left);
    if (runner.failed_to_start(battle.candidate)) return std::nullopt;
    const bool had_no_opponent = outcome.result.rounds == 0 && !runner.must_stop();
    if (outcome.result.rounds < options.setup.rounds && !had_no_opponent) return std::nullopt;
    return outcome.result;
  };
  if (options.command == Command::gauntlet) {
    return {GauntletResult{run_gauntlet(plan, play_battle)}, runner.run_log()};
  }
  return {ComparisonResult{run_comparison(plan, play_battle)}, runner.run_log()};
}

}  // namespace

void print_error(const std::string& message) {
  std::fputs(("epicycle-arena: " + protocol::printable_lines(message) + '\n').c_str(), stderr);
}

Output run_command(const Options& options, const std::atomic<bool>& stop) {
  const Command command = options.command;
  if (command == Command::list) return {list_command(options)};
  if (command == Command::report) return {write_page(options.recording, options.output)};

  const std::vector<Competitor> competitors = find_competitors(options);
  check_battles(options, competitors);
  if (command == Command::bench) {
    for (const Competitor& competitor : competitors) {
      if (!competitor.fault.empty()) throw UsageError(competitor.fault);
    }
    DescriptorBudget descriptors;
    const DescriptorBudget::Claim claim(descriptors, competitors, /*is_official=*/false);
    return {run_benchmark(options.setup, competitors, host_options_of(options, stop))};
  }
  if (!options.output.empty()) check_page_name(options.output, options.results);
  RunnerOptions runner_options{options.setup, options.official, options.results};
  (command == Command::battle ? runner_options.recording_file : runner_options.recording_folder) =
      options.record;
  BattleRunner runner(competitors, runner_options, host_options_of(options, stop));
  Output output = command == Command::battle   ? battle_command(options, runner)
                  : command == Command::league ? league_command(options, runner)
                                               : series_command(options, runner);
  output.knows_skips = !options.official;
  return output;
}

}  // namespace epicycle::arena
