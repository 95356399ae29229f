// A round-robin league: it schedules battles in which every competitor meets every other, and ranks
// them by APS.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "arena/tournament/battle_runner.hpp"
#include "arena/tournament/statistics.hpp"

namespace epicycle::arena {

/// Returns line-ups in which every two of `bots` meet at least once. Each has `size` bots, or all
/// of them if there are fewer. Line-ups from `known` are used first, provided that they hold only
/// these bots and bring a new pair together.
std::vector<LineUp> cover_pairs(const LineUp& bots, std::size_t size,
                                std::span<const LineUp> known);

/// One competitor's row in the league's standings.
struct Standing {
  std::size_t competitor = 0;
  /// The rank is 1 for the highest APS, and competitors with equal APS share a rank.
  int rank = 1;
  int battles = 0;
  int wins = 0;
  Summary summary{};
};

struct League {
  /// The standings, best first. Competitors that have finished no battle are left out.
  std::vector<Standing> standings{};
  /// The recordings of the battles between each competitor and each opponent.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<std::filesystem::path>> recordings{};
};

struct LeaguePlan {
  std::size_t sides = 2;
  /// The number of battles that each line-up plays.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
  /// Is called with the number of battles still to be played, each time that the schedule has been
  /// made.
  std::function<void(std::size_t)> on_plan{};
  /// Is called after each battle that is played, on any thread.
  std::function<void()> on_battle{};
};

/// Plays the battles that the results file lacks, and returns the standings over all of them.
League run_league(const LeaguePlan& plan, BattleRunner& runner);

}  // namespace epicycle::arena
