// The result of each command, and the functions that print it as text or as JSON.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "arena/simulator/score.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/tournament/bench.hpp"
#include "arena/tournament/check.hpp"
#include "arena/tournament/league.hpp"
#include "arena/tournament/series.hpp"

namespace epicycle::arena {

/// The result of `gauntlet`. In the run log, the candidate is the first competitor and its
/// opponents follow.
struct GauntletResult {
  Summary summary;
  Feedback feedback;
};

/// The result of `compare`. In the run log, A and B are the first two competitors and their
/// opponents follow.
struct ComparisonResult {
  Comparison comparison;
};

/// The result of `report`.
struct WrittenPage {
  std::string file;
  int rounds;
  std::int64_t turns;
  std::vector<std::string> warnings;
};

struct ListedBot {
  std::string name;
  std::string description;
  /// The bot's own directory and those of its members. A built-in bot has none.
  std::vector<std::filesystem::path> directories{};
  /// The files in those directories, each with whether it is part of the program.
  std::map<std::filesystem::path, bool> files{};
};

/// The result of `check`: the bots in the order given, and then what was passed over.
using Checkup = std::vector<CheckedEntry>;
using Roster = std::vector<ListedBot>;
using Findings = std::variant<BattleResult, GauntletResult, ComparisonResult, League, Checkup,
                              Benchmark, Roster, WrittenPage>;

struct Output {
  Findings findings;
  RunLog run_log{};
  /// Whether the counts of skipped turns are known. The official server reports a skipped turn only
  /// to the bot that skipped it.
  bool knows_skips = true;
};

std::string as_text(const Output& output);
std::string as_json(const Output& output, bool interrupted);

}  // namespace epicycle::arena
