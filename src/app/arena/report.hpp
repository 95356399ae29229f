// What each command has found, and the two ways to print it.
#pragma once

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

using Roster = std::span<const sparring::Entry>;
using Report = std::variant<BattleResult, GauntletReport, ComparisonReport, Benchmark, Roster>;

std::string as_text(const Report& report);
std::string as_json(const Report& report, bool interrupted);

}  // namespace epicycle::arena
