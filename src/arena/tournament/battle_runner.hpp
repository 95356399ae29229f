// Runs the battles that the commands ask for. It plays each in the simulator or on the official
// server, or reuses it from a results file; it records battles; and it keeps track of bots that
// fail.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "arena/hosting/boot.hpp"
#include "arena/tournament/descriptor_budget.hpp"
#include "arena/tournament/results_cache.hpp"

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
};

/// One battle that a command asks for.
struct BattleRequest {
  LineUp line_up{};
  /// The number of this battle among those of the same line-up, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// One competitor's skipped turns, failure and turns played, over all battles of a command.
struct CompetitorLog {
  std::string name{};
  RunStatus status{};
  std::int64_t turns = 0;
};

/// What a command reports beside the scores: how each competitor ran, and how many battles were
/// played or reused.
struct RunLog {
  std::vector<CompetitorLog> competitors{};
  int played = 0;
  int reused = 0;
  /// The errors that were no bot's fault, such as a full disk.
  std::vector<std::string> errors{};
};

/// Plays or reuses the battles of one command. Its methods are thread-safe.
class BattleRunner {
 public:
  /// Throws UsageError or std::system_error if the results file, the folder for recordings or a
  /// competitor cannot be used with these options.
  BattleRunner(std::vector<Competitor> competitors, RunnerOptions runner_options,
               hosting::HostOptions host_options);

  [[nodiscard]] const std::vector<Competitor>& competitors() const { return competitors_; }

  /// Plays a battle, or reuses it from the results file. The result has no rounds if a bot fails to
  /// start, and such a bot is not tried again. The call waits while other threads' battles leave
  /// too few file descriptors.
  BattleOutcome play(const BattleRequest& request, const std::function<void()>& on_round = {});

  /// Plays a battle as `play` does, but goes on without the bots that fail to start, provided that
  /// two sides remain. Those bots score nothing.
  BattleOutcome play_with_those_present(const BattleRequest& request,
                                        const std::function<void()>& on_round = {});

  /// Returns whether no more battles should be played, because the user has asked to stop or
  /// results can no longer be stored.
  [[nodiscard]] bool must_stop() const { return host_options_.stop || has_given_up_; }
  [[nodiscard]] bool failed_to_start(std::size_t competitor) const;
  /// Returns the line-ups that have a valid battle in the results file.
  [[nodiscard]] std::vector<LineUp> stored_line_ups() const;
  /// Returns whether the battle is in the results file, from an earlier run or from this one.
  [[nodiscard]] bool has_result(const BattleRequest& request) const;

  [[nodiscard]] RunLog run_log() const;

 private:
  /// Returns the outcome of a battle that need not or cannot be played, and nothing if it must be
  /// played.
  [[nodiscard]] std::optional<BattleOutcome> known_outcome(const BattleRequest& request) const;
  [[nodiscard]] BattleOutcome unplayed(const LineUp& line_up) const;
  BattleOutcome play_anew(const BattleRequest& request, const std::function<void()>& on_round);
  void keep(const BattleRequest& request, const BattleOutcome& outcome);
  [[nodiscard]] std::filesystem::path recording_of(const BattleRequest& request) const;
  void note_error(const std::string& error);

  std::vector<Competitor> competitors_;
  RunnerOptions options_;
  hosting::HostOptions host_options_;
  std::atomic<bool> has_given_up_ = false;
  DescriptorBudget descriptors_;

  /// Guards all the members below.
  mutable std::recursive_mutex mutex_;
  std::optional<ResultsCache> cache_;
  /// Why each competitor failed to start. The text is empty for one that has not failed.
  std::vector<std::string> start_failures_;
  std::map<std::pair<LineUp, int>, BattleOutcome> outcomes_;
  std::vector<std::string> errors_;
};

}  // namespace epicycle::arena
