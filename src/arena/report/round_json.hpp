// Converts one round to the JSON that the page reads. page/types.d.ts describes its members.
#pragma once

#include <nlohmann/json.hpp>

#include "arena/recording/reader.hpp"

namespace epicycle::arena::report {

struct RoundJson {
  /// The data that the replay needs while this round is shown.
  nlohmann::json turns;
  /// This round's part of the charts and tables that cover all rounds.
  nlohmann::json summary;
};

RoundJson round_json(const Round& round, const Overview& overview);

}  // namespace epicycle::arena::report
