// The wording that the text, the JSON and the league's page have in common, above all the warnings
// that go with a command's results.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/tournament/league.hpp"
#include "arena/tournament/run_log.hpp"

namespace epicycle::arena {

/// Something that the reader of the results should know, but that does not change the exit code.
/// Its text may come from a bot, and must be made printable before it is shown.
struct Warning {
  std::string sentence{};
  /// Lines to show below the sentence, such as a bot's error output. There may be none.
  std::string details{};
};

std::vector<Warning> warnings_of(const RunLog& run_log);

/// Returns whether a bot skipped enough of a number of turns for that to affect its results.
bool are_many_skips(std::int64_t skipped, std::int64_t turns);

std::string passed_over_sentence(const PassedOver& entry);
std::string slow_bot_sentence(const std::string& name, double turn_ms);
std::string changed_bot_sentence(const std::string& name, const std::filesystem::path& file);

/// Returns the sentence that comes first in the results of an unfinished league.
std::string unfinished_league_sentence(const Completion& completion);

/// Returns the label of a league's row or column in the table of pairings, counting from 1. It is
/// the rank, with a letter if that is shared, as in `#3b`. In an unfinished league it is only
/// letters, which cannot be mistaken for a rank.
std::string column_label(const League& league, std::size_t number);

/// Returns why a competitor has no place in a league's standings, in words that follow its name.
std::string why_unranked(const CompetitorLog& competitor);

/// Returns a count with its noun, as in `1 battle` or `2 battles`.
std::string count_of(std::int64_t count, const std::string& noun);

/// Returns a margin with two decimals. It is never rounded down to 0.
std::string margin_digits(double margin);

}  // namespace epicycle::arena
