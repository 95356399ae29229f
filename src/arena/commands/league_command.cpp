#include "arena/commands/commands.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "api/os/output_file.hpp"
#include "arena/commands/league_page/page.hpp"
#include "arena/commands/page_file.hpp"
#include "arena/commands/progress.hpp"
#include "arena/report/page.hpp"
#include "arena/report/template.hpp"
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

/// Returns whether a replay has this build's page and scripts. An older one may lack the way back
/// to its league.
bool has_current_template(const fs::path& replay) {
  std::ifstream file(replay, std::ios::binary);
  const auto goes_on_with = [&](std::string_view text) {
    std::string read(text.size(), '\0');
    return file.read(read.data(), std::ssize(read)) && read == text;
  };
  return goes_on_with(report::template_head) &&
         file.seekg(-std::ssize(report::template_tail), std::ios::end) &&
         goes_on_with(report::template_tail);
}

bool needs_replay(const fs::path& recording) {
  return fs::exists(recording) &&
         (!has_current_template(replay_of(recording)) ||
          fs::last_write_time(replay_of(recording)) < fs::last_write_time(recording));
}

std::set<fs::path> recordings_of(const League& league) {
  std::set<fs::path> recordings;
  for (const Standing& standing : league.standings) {
    for (const Meeting& meeting : standing.meetings) {
      if (!meeting.recording.empty()) recordings.insert(meeting.recording);
    }
  }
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

league_page::Heading heading_of(const Options& options) {
  const Setup& setup = options.setup;
  // The results file is what makes a league one and the same from run to run.
  return {.title = options.title.empty() ? "League: " + fs::path(options.results).stem().string()
                                         : options.title,
          .terms = fmt::format(
              "{}, {} × {}, {}-round battles, {}", setup.game_type, setup.field.width,
              setup.field.height, setup.rounds,
              options.official ? "on the official server"
                               : fmt::format("by the rules of server {}", setup.server.version))};
}

void write_league_page(const Options& options, const League& league, const RunLog& run_log) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(options.output).parent_path());
  league_page::Replays replays;
  for (const fs::path& recording : recordings_of(league)) {
    if (!has_whole_replay(recording)) continue;
    const fs::path replay = fs::absolute(replay_of(recording));
    replays[recording] = {.from_page = fs::proximate(replay, folder),
                          .back_to_page = (fs::proximate(folder, replay.parent_path()) /
                                           fs::path(options.output).filename())
                                              .lexically_normal()};
  }
  check_page_name(options.output, options.results);
  os::write_file(options.output,
                 league_page::make_page(heading_of(options), league, run_log, replays));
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
