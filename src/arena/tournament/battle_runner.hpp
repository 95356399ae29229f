// Runs the battles that the commands ask for. It plays each in the simulator or on the official
// server, or reuses it from a results file; it records battles; and it keeps track of bots that
// fail or change.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "arena/hosting/boot.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/tournament/descriptor_budget.hpp"
#include "arena/tournament/results_cache.hpp"
#include "arena/tournament/run_log.hpp"

namespace epicycle::arena {

/// How all battles of one command are played and stored.
struct RunnerOptions {
  Setup setup{};
  bool is_official = false;
  /// The results file, the file for a single recording, and the folder for many. Each is empty if
  /// it is not wanted.
  std::filesystem::path results{};
  std::filesystem::path recording_file{};
  std::filesystem::path recording_folder{};
  /// The entries of folders that take no part, for the run log.
  std::vector<PassedOver> passed_over{};
  ResultsCache::Reuse reuse = ResultsCache::Reuse::any_start;
  /// Whether a battle stops counting once one of its bots has changed. A results file needs that.
  bool watches_bots = true;
  /// Is called with the name of a bot that has changed, and the file in which it has.
  std::function<void(const std::string&, const std::filesystem::path&)> on_change{};
};

/// Plays or reuses the battles of one command. A `place` is an index into `competitors()`. The
/// methods are thread-safe.
class BattleRunner {
 public:
  /// Throws UsageError or std::system_error if the results file or a competitor cannot be used with
  /// these options. The folder for recordings must exist.
  BattleRunner(std::vector<Competitor> competitors, RunnerOptions runner_options,
               hosting::HostOptions host_options);

  [[nodiscard]] const std::vector<Competitor>& competitors() const { return competitors_; }
  /// Returns whether results say how many turns a bot skipped. The official server reports a
  /// skipped turn only to the bot that skipped it.
  [[nodiscard]] bool knows_skips() const { return !options_.is_official; }

  /// Plays a battle, or reuses it. The result has no rounds if a bot has changed, or fails to start
  /// in several tries. The call waits while other threads' battles leave too few file descriptors.
  BattleOutcome play(const BattleRequest& request, const std::function<void()>& on_round = {});

  /// Plays a battle as `play` does, but goes on without the bots that fail to start, provided that
  /// two sides remain. Those bots score nothing.
  BattleOutcome play_with_those_present(const BattleRequest& request,
                                        const std::function<void()>& on_round = {});

  /// Returns the outcome of a battle for which `has_result` holds, and enters it in the run log.
  /// It returns nothing for any other battle, and never plays one.
  std::optional<BattleOutcome> reuse(const BattleRequest& request);

  /// Looks at all bots' files, and returns whether any bot has changed. Such a bot is read again
  /// and its battles are dropped, so the caller must ask for its battles again. No battle may be
  /// running.
  bool renew_changed_bots();

  /// Makes sure that the results file holds every battle. Call it after the last one.
  void finish();

  /// Returns whether no more battles should be played, because the user has asked to stop or
  /// an error, such as a full disk, has ended the run.
  [[nodiscard]] bool must_stop() const { return host_options_.stop || has_fatal_error_; }
  /// Returns whether a competitor is launched no more in this run. That is so if it has a `fault`,
  /// or if its failed launches have cost it three battles in a row, or one before it has played any
  /// in this run.
  [[nodiscard]] bool is_given_up(std::size_t place) const;
  /// Takes a competitor's battles out of the run log. They stay in the results file.
  void drop_battles_of(std::size_t place);
  /// Returns the line-ups that have played, according to the results file.
  [[nodiscard]] std::vector<LineUp> stored_line_ups() const;
  /// Returns whether the battle has been played, in this run or an earlier one, and counts.
  [[nodiscard]] bool has_result(const BattleRequest& request) const;

  [[nodiscard]] RunLog run_log() const;

 private:
  using BattleKey = std::pair<LineUp, int>;

  /// What has happened to one competitor in this run.
  struct History {
    bool has_played = false;
    int failed_launches = 0;
    /// Why the competitor last failed to start.
    std::string launch_failure{};
    /// The battles that were abandoned because it failed to start, and how many of them in a row.
    std::set<BattleKey> abandoned_battles{};
    int abandoned_in_a_row = 0;
    int renewals = 0;
    std::filesystem::path changed_file{};
  };

  /// Returns the outcome of a battle that need not or cannot be played, and nothing if it must be
  /// played.
  [[nodiscard]] std::optional<BattleOutcome> known_outcome(const BattleRequest& request) const;
  [[nodiscard]] BattleOutcome unplayed(const LineUp& line_up) const;
  /// Returns whether a competitor cannot start and has no battle, in this run or an earlier one.
  [[nodiscard]] bool is_absent(std::size_t place) const;
  [[nodiscard]] bool has_changed(const LineUp& line_up) const;
  void look_at(const LineUp& line_up, BotWatch::Moment moment);
  void renew(std::size_t place, const std::filesystem::path& changed_file);
  BattleOutcome play_anew(const BattleRequest& request, const std::function<void()>& on_round);
  /// Launches the bots and plays, while it watches their files.
  BattleResult fight(const BattleRequest& request, std::span<const Competitor> line_up,
                     const MessageSink& record, const std::function<void()>& on_round);
  /// Notes the launches that failed in one try of a battle, and returns whether there were any.
  bool note_failed_launches(const BattleRequest& request, const BattleResult& result,
                            bool is_last_try);
  void keep(const BattleRequest& request, const BattleOutcome& outcome);
  /// Calls a function that writes to the results file, and stops the run if that fails.
  void store(const std::function<void()>& write);
  [[nodiscard]] std::filesystem::path recording_of(const BattleRequest& request,
                                                   const std::string& suffix) const;
  void note_error(const std::string& error);

  std::vector<Competitor> competitors_;
  RunnerOptions options_;
  hosting::HostOptions host_options_;
  std::atomic<bool> has_fatal_error_ = false;
  DescriptorBudget descriptors_;
  BotWatch watch_;

  /// Guards all the members below.
  mutable std::recursive_mutex mutex_;
  std::optional<ResultsCache> cache_;
  std::vector<History> histories_;
  std::map<BattleKey, BattleOutcome> outcomes_;
  std::vector<std::string> errors_;
};

}  // namespace epicycle::arena
