// A round-robin league: it schedules battles in which every competitor meets every other, and ranks
// them by APS.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "arena/tournament/battle_runner.hpp"
#include "arena/tournament/feedback.hpp"
#include "arena/tournament/statistics.hpp"

namespace epicycle::arena {

/// Returns line-ups in which every two of `bots` meet at least once. Each has `size` bots, or all
/// of them if there are fewer. Line-ups from `known` are used first, provided that they hold only
/// these bots and bring a new pair together.
std::vector<LineUp> cover_pairs(const LineUp& bots, std::size_t size,
                                std::span<const LineUp> known);

/// One battle of a competitor, as it went against one opponent. A melee has one for each opponent.
struct Meeting {
  std::size_t opponent = 0;
  /// The number of the battle among those of its line-up, from 1.
  int number = 1;
  /// The competitor's pairwise share against the opponent, in percent.
  double share = 0;
  /// The battle's recording. It is empty if there is none.
  std::filesystem::path recording{};
};

/// One competitor's row in the league's standings.
struct Standing {
  std::size_t competitor = 0;
  /// The rank is 1 for the highest APS, and competitors with equal APS share a rank. It is 0 while
  /// the league is unfinished.
  int rank = 0;
  int battles = 0;
  int wins = 0;
  Summary summary{};
  Feedback feedback{};
  /// The competitor's meetings with all opponents, in the order of their numbers.
  std::vector<Meeting> meetings{};
};

struct League {
  Completion completion{};
  /// The standings, best first. While the league is unfinished, they are in order of name.
  std::vector<Standing> standings{};
  /// The competitors that have no battle that counts, and so no place in the standings.
  LineUp unranked{};
  /// The median of each rate over the standings.
  Rates median{};
};

struct LeaguePlan {
  std::size_t sides = 2;
  /// The number of battles that each line-up plays.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
  /// Is called with the league as it stands, each time that the schedule has been made and has
  /// battles still to be played.
  std::function<void(const League&)> on_plan{};
  /// Is called after each battle that is played, on any thread.
  std::function<void()> on_battle{};
};

/// Plays the battles that the results file lacks, and returns the standings over all of them. A bot
/// that changes meanwhile plays all its battles again. One that the runner gives up on is
/// unranked, and its battles count for nobody.
League run_league(const LeaguePlan& plan, BattleRunner& runner);

}  // namespace epicycle::arena
