#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// The standings and the pairings as one web page, with no script. `replays` has, for each
/// recording, the path to its replay from the page's folder.
std::string league_page(const League& league, const RunLog& run_log, const std::string& terms,
                        const std::map<std::filesystem::path, std::filesystem::path>& replays);

}  // namespace epicycle::arena
