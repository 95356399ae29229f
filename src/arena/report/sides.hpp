// Who fought together, and what they scored.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/report/round.hpp"

namespace epicycle::arena::report {

/// A lone bot or a team.
struct ScoredSide {
  std::string name{};
  std::string version{};
  bool is_team = false;
  /// Empty for a team of which the recording has only the results.
  std::vector<BotId> members{};
  std::optional<protocol::Results> results{};
};

/// In the order of their first members.
std::vector<ScoredSide> scored_sides(const Participants& bots,
                                     std::span<const protocol::observer::ResultsRow> rows);

}  // namespace epicycle::arena::report
