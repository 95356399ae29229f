// What each command has found, and the two ways to print it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "arena/simulator/score.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/tournament/bench.hpp"
#include "arena/tournament/league.hpp"
#include "arena/tournament/series.hpp"

namespace epicycle::arena {

/// The candidate is the first of the account's contenders, and its opponents follow.
struct GauntletResult {
  Summary summary;
};

/// A and B are the first two, and their opponents follow.
struct ComparisonResult {
  Comparison comparison;
};

struct WrittenPage {
  std::string file;
  int rounds;
  std::int64_t turns;
  std::vector<std::string> warnings;
};

struct ListedBot {
  std::string name;
  std::string description;
  /// Its own and those of its members; none for a bot that is built in.
  std::vector<std::filesystem::path> directories{};
};

using Roster = std::vector<ListedBot>;
using Findings = std::variant<BattleResult, GauntletResult, ComparisonResult, League, Benchmark,
                              Roster, WrittenPage>;

struct Output {
  Findings findings;
  RunLog run_log{};
  /// The official server tells nobody but the bot of a skipped turn.
  bool knows_skips = true;
};

std::string as_text(const Output& output);
std::string as_json(const Output& output, bool interrupted);

/// A sentence for each bot that skipped so many turns that its results may be down to that.
std::vector<std::string> skip_warnings(const RunLog& run_log);

}  // namespace epicycle::arena
