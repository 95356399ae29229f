// One round as the page reads it. page/types.d.ts describes the members.
#pragma once

#include <nlohmann/json.hpp>

#include "arena/recording/reader.hpp"

namespace epicycle::arena::report {

struct RoundJson {
  /// What the replay needs while the round is on show.
  nlohmann::json turns;
  /// Its part of the charts and tables that cover all rounds.
  nlohmann::json summary;
};

RoundJson round_json(const Round& round, const Overview& overview);

}  // namespace epicycle::arena::report
