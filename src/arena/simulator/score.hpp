// The results of a battle: each side's points and rank, and whether its bots ran properly.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/simulator/bot_error.hpp"
#include "arena/simulator/gun_table.hpp"
#include "arena/simulator/play_tally.hpp"
#include "epicycle/notice.hpp"

namespace epicycle::arena {

/// The points of a bot or team, summed over the rounds played. As on the server, they are rounded
/// only when they are reported.
struct Score {
  double bullet_damage = 0;
  double bullet_kill_bonus = 0;
  double ram_damage = 0;
  double ram_kill_bonus = 0;
  double survival = 0;
  double last_survivor_bonus = 0;
  /// These three count the rounds in which the bot or team had the highest, second or third score.
  int first_places = 0;
  int second_places = 0;
  int third_places = 0;
  /// The rank is 1 for the highest total, and equal totals share a rank. It is 0 if nobody has
  /// scored.
  int rank = 0;

  [[nodiscard]] double total() const {
    return bullet_damage + bullet_kill_bonus + ram_damage + ram_kill_bonus + survival +
           last_survivor_bonus;
  }

  /// Adds the other's points and places. The rank is left as it is.
  Score& operator+=(const Score& other);
};

/// Sets the `rank` of each score from the totals.
void assign_ranks(std::span<Score> scores);

/// Ranks the scores of one round, and sets their first, second and third places from those ranks.
void award_places(std::span<Score> round);

/// A summary of what a bot or team wrote to its error stream.
struct ErrorOutput {
  std::int64_t lines = 0;
  /// The line that names the first exception. It is empty if no exception was recognised.
  std::string exception{};
  /// A few of the lines: the first, the last, and those around exceptions.
  std::string excerpt{};

  /// Adds the lines of another member or battle. The first excerpt is kept, but one with an
  /// exception takes precedence.
  ErrorOutput& operator+=(const ErrorOutput& other);
};

/// Whether a bot or team started, answered every turn, and kept running.
struct RunStatus {
  int skipped_turns = 0;
  /// The first thing that went wrong, with the end of the bot's output. It is empty if nothing did.
  std::string failure{};
  /// Whether the bot never got ready to play, in which case there was no battle.
  bool failed_to_start = false;
  ErrorOutput errors{};
  /// How many milliseconds a slow bot takes for a turn, in its slowest battle. It is 0 for a bot
  /// that is not slow.
  double slow_turn_ms = 0;
  /// The answers that took longer than the turn timeout, and their time in all. The arena waited
  /// for them, as a server would not have. A results file does not keep these two.
  int late_turns = 0;
  double late_ms = 0;
  /// The failures and the different exceptions, in the order in which they first came.
  std::vector<BotError> error_list{};

  /// Adds the status of another member or battle. The first failure is kept, but a failure to start
  /// takes precedence.
  RunStatus& operator+=(const RunStatus& other);
};

struct SideResult {
  std::string name{};
  Score score{};
  RunStatus status{};
  /// How the side played, if the setup asked for that. An older release did not store it.
  std::optional<PlayTally> play{};
};

struct BattleResult {
  /// The result of each side, in the order of the line-up.
  std::vector<SideResult> sides{};
  /// The number of whole rounds played, which is less than the setup's if the battle was stopped.
  int rounds = 0;
  std::int64_t turns = 0;
  /// Why the official server stopped before the battle's end. It is empty if the server did not
  /// fail.
  std::string server_failure{};
  /// The table of guns of each side whose bots say how they aim, by the side's name.
  std::map<std::string, GunTable> guns{};
};

/// Throws std::runtime_error with the failure if any bot of the battle failed.
void throw_if_a_bot_failed(const BattleResult& result);

/// Returns a side's share of all points, in percent. It is 0 if nobody scored.
double share(const BattleResult& result, std::size_t side);

/// Returns our share of the points of two sides, in percent. The Rumble averages this into the APS,
/// in melee too. Two sides that both scored nothing have not drawn, and each has a share of 0.
double pairwise_share(const Score& ours, const Score& theirs);

/// Returns a score as the server reports it: every part is rounded to the nearest whole number,
/// except the bullet kill bonus, which is rounded down.
inline notice::Results reported_results(const Score& score) {
  const auto rounded = [](double points) { return static_cast<int>(std::lround(points)); };
  return {score.rank,
          rounded(score.total()),
          rounded(score.survival),
          rounded(score.last_survivor_bonus),
          rounded(score.bullet_damage),
          static_cast<int>(score.bullet_kill_bonus),
          rounded(score.ram_damage),
          rounded(score.ram_kill_bonus),
          score.first_places,
          score.second_places,
          score.third_places};
}

}  // namespace epicycle::arena
