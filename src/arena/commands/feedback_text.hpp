// Prints the feedback of a gauntlet or league for people to read.
#pragma once

#include <string>

#include "arena/tournament/feedback.hpp"
#include "arena/tournament/league.hpp"
#include "arena/tournament/run_log.hpp"

namespace epicycle::arena {

/// Returns the figures of a gauntlet's bot, and then its advice and errors.
std::string feedback_text(const Feedback& feedback, const RunLog& run_log);

/// Returns a table of all bots' figures with their median, and then each bot's advice and errors.
std::string feedback_text(const League& league, const RunLog& run_log);

}  // namespace epicycle::arena
