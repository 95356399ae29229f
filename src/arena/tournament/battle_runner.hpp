// Gets battles played, for every command: in the arena or on the official server, recorded or not,
// fresh or from a results file, and whatever the bots get up to.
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

struct RunnerOptions {
  Setup setup{};
  bool is_official = false;
  /// Each is empty if it is not wanted.
  std::filesystem::path results{};
  std::filesystem::path recording_file{};
  std::filesystem::path recording_folder{};
};

struct BattleRequest {
  LineUp line_up{};
  /// Which of the battles between these bots it is, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// One contender's part in all the battles.
struct CompetitorLog {
  std::string name{};
  RunStatus status{};
  std::int64_t turns = 0;
};

/// All that happened, beside the scores.
struct RunLog {
  std::vector<CompetitorLog> competitors{};
  int played = 0;
  int reused = 0;
  /// What went wrong that was no bot's fault, such as a full disk.
  std::vector<std::string> errors{};
};

class BattleRunner {
 public:
  /// Throws UsageError or std::system_error if the arrangements will not do.
  BattleRunner(std::vector<Competitor> competitors, RunnerOptions runner_options,
               hosting::HostOptions host_options);

  [[nodiscard]] const std::vector<Competitor>& competitors() const { return competitors_; }

  /// Has no rounds if somebody is absent. A bot that has once failed to start is not tried again.
  /// Any thread may call it, and waits while the battles of others leave too few descriptors.
  BattleOutcome play(const BattleRequest& request, const std::function<void()>& on_round = {});

  /// The same, but if two are present, they play without the others, who score nothing.
  BattleOutcome play_with_those_present(const BattleRequest& request,
                                        const std::function<void()>& on_round = {});

  /// Whether no more should be played: the user has said so, or results cannot be kept.
  [[nodiscard]] bool must_stop() const { return host_options_.stop || has_given_up_; }
  [[nodiscard]] bool failed_to_start(std::size_t competitor) const;
  /// Those who have met in the results file.
  [[nodiscard]] std::vector<LineUp> stored_line_ups() const;
  /// Whether it is in the results file, or has been played already.
  [[nodiscard]] bool has_result(const BattleRequest& request) const;

  [[nodiscard]] RunLog run_log() const;

 private:
  /// What comes of the fixture without playing it, if anything does.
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

  /// Guards all that follows.
  mutable std::recursive_mutex mutex_;
  std::optional<ResultsCache> cache_;
  /// By contender, why it is absent; empty if it is not.
  std::vector<std::string> start_failures_;
  std::map<std::pair<LineUp, int>, BattleOutcome> outcomes_;
  std::vector<std::string> errors_;
};

}  // namespace epicycle::arena
