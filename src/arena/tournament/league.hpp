// Everyone meets everyone.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "arena/tournament/battle_runner.hpp"
#include "arena/tournament/statistics.hpp"

namespace epicycle::arena {

/// Line-ups of `size` of the `bots`, or of all if they are fewer, in which every two of them meet.
/// It begins with those of `known` that hold only such bots and bring two together anew.
std::vector<LineUp> cover_pairs(const LineUp& bots, std::size_t size,
                                std::span<const LineUp> known);

struct Standing {
  std::size_t competitor = 0;
  /// Equal APS share a rank.
  int rank = 1;
  int battles = 0;
  int wins = 0;
  Summary summary{};
};

struct League {
  /// Best first, without those who have finished no battle.
  std::vector<Standing> standings{};
  /// By contender and opponent.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<std::filesystem::path>> recordings{};
};

struct LeaguePlan {
  std::size_t sides = 2;
  /// At each table.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
  /// Told how many battles are still to be played, whenever the tables have been laid.
  std::function<void(std::size_t)> on_plan{};
  /// Any thread may call it.
  std::function<void()> on_battle{};
};

League run_league(const LeaguePlan& plan, BattleRunner& runner);

}  // namespace epicycle::arena
