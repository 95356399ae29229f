#pragma once

#include "arena/commands/options.hpp"
#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Plays what the league lacks, and writes its page and the replays that the page leads to.
Output league_command(const Options& options, Organiser& organiser);

}  // namespace epicycle::arena
