// Carries out the commands of `epicycle-arena`, once the command line has been parsed.
#pragma once

#include <atomic>

#include "arena/commands/options.hpp"
#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Prints a message on standard error. Control characters are replaced, so that a bot's name or
/// output cannot send commands to the terminal.
void print_error(const std::string& message);

/// Carries out the command. Once `stop` is set, it returns the results of the battles that have
/// finished.
Output run_command(const Options& options, const std::atomic<bool>& stop);

/// Carries out `league`: it plays the missing battles, and writes the league's page and the replays
/// that the page links to.
Output league_command(const Options& options, BattleRunner& runner);

/// Carries out `check`. If an entry has a problem, the run log has an error.
Output check_command(const Options& options, hosting::HostOptions host_options);

}  // namespace epicycle::arena
