// What each command has found, and the two ways to print it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "arena/bench.hpp"
#include "arena/score.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/study/questions.hpp"

namespace epicycle::arena {

struct GauntletReport {
  std::string name;
  std::vector<std::string> opponents;
  Summary summary;
};

struct ComparisonReport {
  std::string a;
  std::string b;
  std::vector<std::string> opponents;
  Comparison comparison;
};

struct PageReport {
  std::string file;
  int rounds;
  std::int64_t turns;
  std::vector<std::string> warnings;
};

using Roster = std::span<const sparring::Entry>;
using Report =
    std::variant<BattleResult, GauntletReport, ComparisonReport, Benchmark, Roster, PageReport>;

std::string as_text(const Report& report);
std::string as_json(const Report& report, bool interrupted);

}  // namespace epicycle::arena
