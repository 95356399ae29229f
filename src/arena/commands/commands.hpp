#pragma once

#include <atomic>

#include "arena/commands/options.hpp"
#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Says it on standard error, where no name or output of a bot can act on the terminal.
void print_error(const std::string& message);

/// Carries out the command. Once `stop` is set, it reports what has been finished.
Output run_command(const Options& options, const std::atomic<bool>& stop);

/// Plays what the league lacks, and writes its page and the replays that the page leads to.
Output league_command(const Options& options, BattleRunner& runner);

}  // namespace epicycle::arena
