// Puts a bot's feedback into words: what costs it most, and the figures and errors behind that.
// What these functions return may quote a bot, and must be made printable before it is shown.
#pragma once

#include <string>
#include <vector>

#include "arena/tournament/feedback.hpp"
#include "arena/tournament/run_log.hpp"

namespace epicycle::arena {

/// Returns at most two sentences for a bot's author, on what costs the bot most. Each states only
/// what was counted, and none rests on few shots or on a difference that could be chance, so there
/// may be none. `median` is the league's, and is empty for a gauntlet.
std::vector<std::string> advice_of(const Feedback& feedback, const Rates& median = {});

/// Returns one figure of `rates`, as in `41.3%` or `2.5`, or `-` if it is missing.
std::string figure_text(const Figure& figure, const Rates& rates);

/// Returns the names of a battle's opponents, with commas between them.
std::string opponents_text(const BattlePlace& battle, const RunLog& run_log);

/// Returns how often an error came and where it first did, as in
/// `3 times, first in battle 2 against Walls, round 1, turn 40`.
std::string occurrence_text(const PlacedError& error, const RunLog& run_log);

/// Returns a sentence that says how many battles the figures cover, or an empty string if they
/// cover all.
std::string coverage_sentence(const Feedback& feedback);

}  // namespace epicycle::arena
