// The parts of a league's page. Each function returns HTML, and has a source file of its own.
#pragma once

#include <string>

#include "arena/commands/league_page/context.hpp"

namespace epicycle::arena::league_page {

/// Returns the ranking, with the entries that have no rank below it, and what its numbers mean.
std::string standings_section(const Context& context);

/// Returns the table of each bot's share against each other bot.
std::string pairings_section(const Context& context);

/// Returns a section for each bot, with what its author can learn from the league.
std::string bot_sections(const Context& context);

}  // namespace epicycle::arena::league_page
