#include "arena/commands/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "api/os/os.hpp"
#include "api/os/output_file.hpp"
#include "api/protocol/text.hpp"
#include "arena/commands/page_file.hpp"
#include "arena/commands/progress.hpp"
#include "arena/commands/wording.hpp"
#include "arena/tournament/bot_files.hpp"
#include "arena/tournament/line_up.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

Names armed_built_ins() {
  Names names;
  for (const sparring::Entry& entry : sparring::roster()) {
    if (entry.recipe.gun.aim) names.emplace_back(entry.name);
  }
  return names;
}

struct Entrants {
  /// The command's BOT arguments, and then its opponents.
  std::vector<Competitor> competitors;
  std::vector<PassedOver> passed_over;
};

/// Reads the competitors of a command, and tells the user at once what is passed over.
Entrants find_entrants(const Options& options) {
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
  Entrants entrants{reader.finish(), reader.passed_over()};
  std::erase_if(entrants.passed_over, [&](const PassedOver& entry) {
    std::error_code ignored;
    return fs::equivalent(entry.path, options.record, ignored);
  });
  for (const PassedOver& entry : entrants.passed_over)
    print_error(protocol::printable(passed_over_sentence(entry)));
  for (const Competitor& competitor : entrants.competitors) {
    if (!competitor.fault.empty() && command != Command::bench)
      print_error(protocol::printable(competitor.name + " cannot take part: " + competitor.fault));
  }
  return entrants;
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
  struct Named {
    std::mutex mutex;
    std::set<std::string> bots;
  };
  host_options.on_slow = [named = std::make_shared<Named>()](const std::string& bot,
                                                             double turn_ms) {
    const std::scoped_lock lock(named->mutex);
    if (named->bots.insert(bot).second)
      print_error(protocol::printable(slow_bot_sentence(bot, turn_ms)));
  };
  return host_options;
}

/// Finds out before the first battle whether the page and the recordings can be written, and
/// removes the drafts of them that kills have left.
void prepare_outputs(const Options& options) {
  const fs::path record = options.record;
  if (options.command == Command::battle) {
    if (!record.empty()) os::remove_abandoned_drafts(record);
  } else if (!record.empty()) {
    if (fs::exists(record) && !fs::is_directory(record)) {
      throw UsageError(options.record + " is a file; here --record takes a folder");
    }
    fs::create_directories(record);
    os::remove_abandoned_drafts(record, [](std::string_view name) {
      return name.ends_with(".battle.gz") || name.ends_with(".html");
    });
  }
  if (!options.output.empty()) prepare_page(options.output, options.results);
}

/// Makes a run log say how the competitors ran in one battle, even if that was cut short.
void log_battle(const BattleResult& result, RunLog& run_log) {
  for (std::size_t side = 0; side < result.sides.size(); ++side) {
    CompetitorLog& log = run_log.competitors[side];
    log.status = {};
    log.turns = log.scoreless_battles = 0;
    log.add(result, side);
  }
}

Output list_command(const Options& options) {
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
    ListedBot& listed = roster.emplace_back(ListedBot{bot.name, description, bot.directories()});
    if (!options.json) continue;
    for (const fs::path& directory : listed.directories) {
      for (const auto& [name, kind] : files_of_bot(directory))
        listed.files[(directory / name).make_preferred()] = kind != FileKind::data;
    }
  }
  return {roster, {.passed_over = reader.passed_over()}};
}

Output bench_command(const Options& options, const Entrants& entrants,
                     const std::atomic<bool>& stop) {
  RunLog run_log{.passed_over = entrants.passed_over};
  for (const Competitor& competitor : entrants.competitors) {
    if (!competitor.fault.empty()) throw UsageError(competitor.fault);
    run_log.competitors.push_back(CompetitorLog::of(competitor));
  }
  DescriptorBudget descriptors;
  const DescriptorBudget::Claim claim(descriptors, entrants.competitors, /*is_official=*/false);
  const Benchmark benchmark =
      run_benchmark(options.setup, entrants.competitors, host_options_of(options, stop));
  log_battle(benchmark.battle, run_log);
  return {benchmark, run_log};
}

Output battle_command(const Options& options, BattleRunner& runner) {
  const BattleRequest request{.line_up = everyone(runner.competitors().size()),
                              .seed = options.setup.seed};
  Progress progress(static_cast<std::size_t>(options.setup.rounds), "rounds", !options.console);
  const BattleResult result =
      runner.play_with_those_present(request, [&] { progress.advance(); }).result;
  RunLog run_log = runner.run_log();
  log_battle(result, run_log);
  return {result, run_log};
}

/// A gauntlet's battles by their number and line-up, which is the order of its schedule.
using GauntletBattles = std::map<std::pair<int, LineUp>, BattleResult>;

/// Returns the feedback for a gauntlet's bot. Like the APS, it leaves out a battle in which every
/// opponent failed.
Feedback gauntlet_feedback(const GauntletBattles& battles, bool knows_skips) {
  Feedback feedback;
  for (const auto& [key, result] : battles) {
    const auto& [number, line_up] = key;
    const auto has_failed = [](const SideResult& side) { return !side.status.failure.empty(); };
    if (std::all_of(result.sides.begin() + 1, result.sides.end(), has_failed)) continue;
    feedback.add(result, 0, {{line_up.begin() + 1, line_up.end()}, number}, knows_skips);
  }
  return feedback;
}

/// Carries out `gauntlet` or `compare`.
Output series_command(const Options& options, BattleRunner& runner) {
  const std::size_t candidates = options.bots.size();
  const SeriesPlan plan{runner.competitors().size() - candidates, options.game.usual_sides - 1,
                        options.battles, options.setup.seed, options.threads};
  const std::size_t most_battles =
      group_opponents(plan).size() * candidates * static_cast<std::size_t>(plan.battles);
  std::atomic<std::size_t> left = most_battles;
  Progress progress(left, "battles", !options.console);
  std::mutex mutex;
  GauntletBattles finished;
  const PlayBattle play_battle = [&](const SeriesBattle& battle) -> std::optional<BattleResult> {
    BattleRequest request{{battle.candidate}, battle.number, battle.seed};
    for (const std::size_t opponent : battle.opponents)
      request.line_up.push_back(candidates + opponent);
    const bool is_known = runner.has_result(request);
    BattleResult result = runner.play_with_those_present(request).result;
    if (result.rounds > 0 && !is_known) progress.advance();
    if (--left; !runner.must_stop()) progress.set_left(left);
    const auto is_absent = [](const SideResult& side) { return side.status.failed_to_start; };
    const bool had_no_opponent =
        std::all_of(result.sides.begin() + 1, result.sides.end(), is_absent);
    if (is_absent(result.sides[0]) || (result.rounds < options.setup.rounds && !had_no_opponent))
      return std::nullopt;
    if (options.command == Command::gauntlet) {
      const std::scoped_lock lock(mutex);
      finished[{request.number, request.line_up}] = result;
    }
    return result;
  };
  Findings findings;
  do {
    left = most_battles;
    if (options.command == Command::gauntlet) {
      finished.clear();
      const Summary summary = run_gauntlet(plan, play_battle);
      findings = GauntletResult{summary, gauntlet_feedback(finished, runner.knows_skips())};
    } else {
      findings = ComparisonResult{run_comparison(plan, play_battle)};
    }
  } while (runner.renew_changed_bots());
  runner.finish();
  return {findings, runner.run_log()};
}

}  // namespace

void print_error(const std::string& message) {
  // On a terminal, the message takes the place of any progress bar.
  const std::string start = os::is_terminal(stderr) ? "\r\033[K" : "";
  std::fputs((start + "epicycle-arena: " + protocol::printable_lines(message) + '\n').c_str(),
             stderr);
}

Output run_command(const Options& options, const std::atomic<bool>& stop) {
  const Command command = options.command;
  if (command == Command::list) return list_command(options);
  if (command == Command::check) return check_command(options, host_options_of(options, stop));
  if (command == Command::report) {
    prepare_page(options.output, options.recording);
    return {write_page(options.recording, options.output)};
  }

  const Entrants entrants = find_entrants(options);
  check_battles(options, entrants.competitors);
  if (command == Command::bench) return bench_command(options, entrants, stop);
  prepare_outputs(options);
  RunnerOptions runner_options{.setup = options.setup,
                               .is_official = options.official,
                               .results = options.results,
                               .passed_over = entrants.passed_over,
                               .reuse = command == Command::compare
                                            ? ResultsCache::Reuse::same_start
                                            : ResultsCache::Reuse::any_start,
                               .watches_bots = command != Command::battle,
                               .on_change = [](const std::string& bot, const fs::path& file) {
                                 print_error(protocol::printable(changed_bot_sentence(bot, file)));
                               }};
  (command == Command::battle ? runner_options.recording_file : runner_options.recording_folder) =
      options.record;
  BattleRunner runner(entrants.competitors, runner_options, host_options_of(options, stop));
  Output output = command == Command::battle   ? battle_command(options, runner)
                  : command == Command::league ? league_command(options, runner)
                                               : series_command(options, runner);
  output.knows_skips = runner.knows_skips();
  return output;
}

}  // namespace epicycle::arena
