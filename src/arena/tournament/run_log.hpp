// What a command reports beside the scores: how each competitor ran, and how many battles were
// played or reused.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "arena/simulator/score.hpp"
#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// How one competitor ran, over all battles that count for a command.
struct CompetitorLog {
  std::string name{};
  /// The name for people to read, which adds the bot's folder if `name` does not tell it.
  std::string shown_name{};
  std::filesystem::path directory{};
  RunStatus status{};
  std::int64_t turns = 0;
  /// The number of battles in which both this competitor and an opponent scored nothing.
  int scoreless_battles = 0;
  /// How many launches failed, and why the last of them did.
  int failed_launches = 0;
  std::string launch_failure{};
  /// The file by which the bot was last seen to change during the run. It is empty if there is
  /// none.
  std::filesystem::path changed_file{};
  /// Whether the bot had changed since all its battles in the results file when the run began.
  bool was_outdated = false;

  /// Returns the log of a competitor that has played nothing.
  static CompetitorLog of(const Competitor& competitor) {
    const std::string folder = competitor.folder.empty() ? "" : " (" + competitor.folder + ")";
    return {competitor.name, competitor.name + folder, competitor.directory};
  }

  /// Adds a battle in which this competitor played `side`.
  void add(const BattleResult& result, std::size_t side) {
    status += result.sides[side].status;
    turns += result.turns;
    const auto is_scoreless = [&](const SideResult& each) {
      return result.rounds > 0 && !each.status.failed_to_start && each.score.total() == 0;
    };
    if (is_scoreless(result.sides[side]) && std::ranges::count_if(result.sides, is_scoreless) > 1)
      ++scoreless_battles;
  }
};

struct RunLog {
  std::vector<CompetitorLog> competitors{};
  int played = 0;
  int reused = 0;
  /// The errors that were no bot's fault, such as a full disk.
  std::vector<std::string> errors{};
  std::vector<PassedOver> passed_over{};
};

}  // namespace epicycle::arena
