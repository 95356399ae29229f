#include "arena/commands/commands.hpp"

#include <fmt/format.h>

#include <set>

#include "api/os/output_file.hpp"
#include "arena/commands/league_page.hpp"
#include "arena/commands/page_file.hpp"
#include "arena/commands/progress.hpp"
#include "arena/report/page.hpp"
#include "arena/tournament/parallel.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

/// Returns the path of a recording's replay, which is `NAME.html` beside `NAME.battle.gz`.
fs::path replay_of(fs::path recording) {
  return recording.replace_extension().replace_extension(".html");
}

bool has_whole_replay(const fs::path& recording) {
  return report::is_whole_report(replay_of(recording)) && report::is_our_page(replay_of(recording));
}

bool needs_replay(const fs::path& recording) {
  return fs::exists(recording) &&
         (!has_whole_replay(recording) ||
          fs::last_write_time(replay_of(recording)) < fs::last_write_time(recording));
}

std::set<fs::path> recordings_of(const League& league) {
  std::set<fs::path> recordings;
  for (const auto& [pairing, files] : league.recordings)
    recordings.insert(files.begin(), files.end());
  return recordings;
}

/// Writes a replay for each of the league's recordings that needs one, and returns the errors that
/// occurred.
std::vector<std::string> write_replays(const Options& options, const League& league,
                                       const BattleRunner& runner) {
  std::vector<fs::path> recordings;
  for (const fs::path& recording : recordings_of(league)) {
    if (needs_replay(recording)) recordings.push_back(recording);
  }
  std::vector<std::string> errors(recordings.size());
  Progress progress(recordings.size(), "replays", true);
  run_in_parallel(0, recordings.size(), options.threads, [&](std::size_t index) {
    try {
      write_page(recordings[index].string(), replay_of(recordings[index]).string());
    } catch (const std::runtime_error& error) {
      errors[index] = error.what();
    }
    progress.advance();
    return !runner.must_stop();
  });
  std::erase(errors, "");
  return errors;
}

void write_league_page(const Options& options, const League& league, const RunLog& run_log) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(options.output).parent_path());
  std::map<fs::path, fs::path> replays;
  for (const fs::path& recording : recordings_of(league)) {
    if (has_whole_replay(recording))
      replays[recording] = fs::proximate(replay_of(recording), folder);
  }
  const Setup& setup = options.setup;
  const std::string terms = fmt::format(
      "{}, {} × {}, {}-round battles, {}", setup.game_type, setup.field.width, setup.field.height,
      setup.rounds,
      options.official ? "on the official server"
                       : fmt::format("by the rules of server {}", setup.server.version));
  check_page_name(options.output, options.results);
  os::write_file(options.output, league_page(league, run_log, terms, replays));
}

League play_league(const Options& options, BattleRunner& runner) {
  Progress progress(0, "battles", !options.console);
  const auto on_plan = [&](const League& so_far) {
    progress.set_left(so_far.completion.planned - so_far.completion.done);
    try {
      // If this run is killed, the page of an earlier one must not be left looking final.
      if (!options.output.empty()) write_league_page(options, so_far, runner.run_log());
    } catch (const std::runtime_error&) {
      return;  // The page is written again at the end, and any error is reported then.
    }
  };
  return run_league({options.game.usual_sides, options.battles, options.setup.seed, options.threads,
                     on_plan, [&] { progress.advance(); }},
                    runner);
}

}  // namespace

Output league_command(const Options& options, BattleRunner& runner) {
  const League league = play_league(options, runner);
  runner.finish();
  RunLog run_log = runner.run_log();
  if (options.output.empty()) return {league, run_log};
  try {
    for (const std::string& error : write_replays(options, league, runner))
      run_log.errors.push_back(error);
    write_league_page(options, league, run_log);
  } catch (const std::runtime_error& error) {
    run_log.errors.emplace_back(error.what());
  }
  return {league, run_log};
}

}  // namespace epicycle::arena
