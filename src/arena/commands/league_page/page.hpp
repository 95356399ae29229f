// Makes the web page of a league, for `league --output`.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "arena/tournament/league.hpp"
#include "arena/tournament/run_log.hpp"

namespace epicycle::arena::league_page {

/// The path of a replay from the folder of the league's page, and that of the page from the
/// replay's folder.
struct ReplayPaths {
  std::filesystem::path from_page{};
  std::filesystem::path back_to_page{};
};

/// The paths for each recording that has a replay.
using Replays = std::map<std::filesystem::path, ReplayPaths>;

struct Heading {
  std::string title{};
  /// The game, the field and the rules, in words.
  std::string terms{};
};

/// Returns the standings, the pairings and a section for each bot, as one page without scripts.
std::string make_page(const Heading& heading, const League& league, const RunLog& run_log,
                      const Replays& replays);

}  // namespace epicycle::arena::league_page
