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

#include "arena/tournament/archive.hpp"
#include "arena/tournament/descriptor_budget.hpp"

namespace epicycle::arena {

struct Arrangements {
  Setup setup{};
  bool is_official = false;
  /// Each is empty if it is not wanted.
  std::filesystem::path results{};
  std::filesystem::path recording_file{};
  std::filesystem::path recording_folder{};
};

struct Fixture {
  LineUp line_up{};
  /// Which of the battles between these bots it is, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// One contender's part in all the battles.
struct Tally {
  std::string name{};
  Conduct conduct{};
  std::int64_t turns = 0;
};

/// All that happened, beside the scores.
struct Account {
  std::vector<Tally> tallies{};
  int played = 0;
  int reused = 0;
  /// What went wrong that was no bot's fault, such as a full disk.
  std::vector<std::string> errors{};
};

class Organiser {
 public:
  /// Throws UsageError or std::system_error if the arrangements will not do.
  Organiser(std::vector<Contender> contenders, Arrangements arrangements, remote::Hosting hosting);

  [[nodiscard]] const std::vector<Contender>& contenders() const { return contenders_; }

  /// Has no rounds if somebody is absent. A bot that has once failed to start is not tried again.
  /// Any thread may call it, and waits while the battles of others leave too few descriptors.
  Bout play(const Fixture& fixture, const std::function<void()>& on_round = {});

  /// The same, but if two are present, they play without the others, who score nothing.
  Bout play_with_those_present(const Fixture& fixture, const std::function<void()>& on_round = {});

  /// Whether no more should be played: the user has said so, or results cannot be kept.
  [[nodiscard]] bool must_stop() const { return hosting_.stop || has_given_up_; }
  [[nodiscard]] bool is_absent(std::size_t contender) const;
  /// Those who have met in the results file.
  [[nodiscard]] std::vector<LineUp> stored_line_ups() const;
  /// Whether it is in the results file, or has been played already.
  [[nodiscard]] bool has_result(const Fixture& fixture) const;

  [[nodiscard]] Account account() const;

 private:
  /// What comes of the fixture without playing it, if anything does.
  [[nodiscard]] std::optional<Bout> recall(const Fixture& fixture) const;
  [[nodiscard]] Bout unplayed(const LineUp& line_up) const;
  Bout stage(const Fixture& fixture, const std::function<void()>& on_round);
  void keep(const Fixture& fixture, const Bout& bout);
  [[nodiscard]] std::filesystem::path recording_of(const Fixture& fixture) const;
  void note_error(const std::string& error);

  std::vector<Contender> contenders_;
  Arrangements arrangements_;
  remote::Hosting hosting_;
  std::atomic<bool> has_given_up_ = false;
  DescriptorBudget descriptors_;

  /// Guards all that follows.
  mutable std::recursive_mutex mutex_;
  std::optional<Archive> archive_;
  /// By contender, why it is absent; empty if it is not.
  std::vector<std::string> absences_;
  std::map<std::pair<LineUp, int>, Bout> bouts_;
  std::vector<std::string> errors_;
};

}  // namespace epicycle::arena
