// Makes the web page of a league's standings, for `league --output`.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Returns the standings and the pairings as one web page without scripts. `replays` maps each
/// recording to the path of its replay, relative to the page's folder.
std::string league_page(const League& league, const RunLog& run_log, const std::string& terms,
                        const std::map<std::filesystem::path, std::filesystem::path>& replays);

}  // namespace epicycle::arena
