// What a battle yields.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "arena/simulator/gun_table.hpp"
#include "epicycle/notice.hpp"

namespace epicycle::arena {

/// The points of a bot or team, summed over the rounds played. The server rounds only to report.
struct Score {
  double bullet_damage = 0;
  double bullet_kill_bonus = 0;
  double ram_damage = 0;
  double ram_kill_bonus = 0;
  double survival = 0;
  double last_survivor_bonus = 0;
  /// Rounds in which the bot or team had the highest, second or third score.
  int first_places = 0;
  int second_places = 0;
  int third_places = 0;
  /// 1 for the highest total; equal totals share a rank. It is 0 if nobody has scored.
  int rank = 0;

  [[nodiscard]] double total() const {
    return bullet_damage + bullet_kill_bonus + ram_damage + ram_kill_bonus + survival +
           last_survivor_bonus;
  }

  /// Adds all but the rank.
  Score& operator+=(const Score& other);
};

void assign_ranks(std::span<Score> scores);

/// Ranks the scores of one round, and sets their places by that.
void award_places(std::span<Score> round);

/// How well a bot or team kept to the protocol.
struct RunStatus {
  int skipped_turns = 0;
  /// The first thing that went wrong, with its last output; empty if nothing did.
  std::string failure{};
  /// It never got ready to play, so there was no battle.
  bool failed_to_start = false;

  RunStatus& operator+=(const RunStatus& other);
};

struct SideResult {
  std::string name{};
  Score score{};
  RunStatus status{};
};

struct BattleResult {
  /// In the order of the line-up.
  std::vector<SideResult> sides{};
  /// Whole rounds played: fewer than the setup's if the battle was stopped.
  int rounds = 0;
  std::int64_t turns = 0;
  /// Why the official server did not play on; empty if it did.
  std::string server_failure{};
  /// By name, for the sides whose bots say how they aim.
  std::map<std::string, GunTable> guns{};
};

/// For work that is worthless if a bot has failed. Throws std::runtime_error with the failure.
void throw_if_a_bot_failed(const BattleResult& result);

/// A side's part of all points, in percent. If nobody scored, those present share evenly.
double share(const BattleResult& result, std::size_t side);

/// Our part of the points of two sides, in percent: what the Rumble averages, in melee too.
double pairwise_share(const Score& ours, const Score& theirs);

/// A score as the server reports it: every part is rounded, but the bullet kill bonus is cut off.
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
