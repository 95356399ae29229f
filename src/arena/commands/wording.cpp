#include "arena/commands/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace epicycle::arena {
namespace {

/// Returns `a` for 1, `z` for 26, `aa` for 27, and so on.
std::string as_letters(std::size_t number) {
  std::string letters;
  for (; number > 0; number = (number - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('a' + (number - 1) % 26));
  }
  return letters;
}

void add_warnings(const CompetitorLog& log, std::vector<Warning>& warnings) {
  const std::string& name = log.shown_name;
  const RunStatus& status = log.status;
  if (!log.changed_file.empty()) {
    warnings.push_back({changed_bot_sentence(name, log.changed_file)});
  } else if (log.was_outdated) {
    warnings.push_back({name + " has changed since its stored battles, so those do not count."});
  }
  // A launch that kept failing is reported as a failure.
  if (log.failed_launches > 0 && !status.failed_to_start && status.failure != log.launch_failure) {
    warnings.push_back({fmt::format("{} failed to start {}, and was launched again:", name,
                                    count_of(log.failed_launches, "time")),
                        log.launch_failure});
  }
  if (status.errors.lines > 0 && !status.failed_to_start) {
    warnings.push_back(
        {fmt::format("{} wrote {} of error output:", name, count_of(status.errors.lines, "line")),
         status.errors.excerpt});
  }
  if (status.slow_turn_ms > 0) warnings.push_back({slow_bot_sentence(name, status.slow_turn_ms)});
  if (are_many_skips(status.skipped_turns, log.turns)) {
    warnings.push_back(
        {fmt::format("{} skipped {} turns in {}, which may have decided its results.", name,
                     status.skipped_turns, log.turns)});
  }
  if (log.scoreless_battles > 0) {
    warnings.push_back({fmt::format(
        "{} and an opponent both scored nothing in {}. That is no draw: each has a share of 0.",
        name, count_of(log.scoreless_battles, "battle"))});
  }
}

}  // namespace

std::vector<Warning> warnings_of(const RunLog& run_log) {
  std::vector<Warning> warnings;
  warnings.reserve(run_log.passed_over.size());
  for (const PassedOver& entry : run_log.passed_over)
    warnings.push_back({passed_over_sentence(entry)});
  for (const CompetitorLog& log : run_log.competitors) add_warnings(log, warnings);
  return warnings;
}

bool are_many_skips(std::int64_t skipped, std::int64_t turns) {
  return skipped > 0 && skipped >= turns / 100;
}

std::string passed_over_sentence(const PassedOver& entry) {
  return fmt::format("{} is left out, because it {}.", entry.path.string(), entry.reason);
}

std::string slow_bot_sentence(const std::string& name, double turn_ms) {
  return fmt::format("{} takes {:.0f} ms a turn, and its battles wait for it.", name, turn_ms);
}

std::string changed_bot_sentence(const std::string& name, const std::filesystem::path& file) {
  // Only the file's name is given, since a league's page may be published.
  return fmt::format("{} changed during the run ({}), so its earlier battles do not count.", name,
                     file.filename().string());
}

std::string unfinished_league_sentence(const Completion& completion) {
  return fmt::format(
      "This league is unfinished: {} of {} battles have been played, so nobody is ranked yet.",
      completion.done, completion.planned);
}

std::string column_label(const League& league, std::size_t number) {
  if (!league.completion.is_complete()) return as_letters(number) + ')';
  const int rank = league.standings[number - 1].rank;
  const bool is_tied = std::ranges::count(league.standings, rank, &Standing::rank) > 1;
  const std::size_t among_tied = number - static_cast<std::size_t>(rank) + 1;
  return fmt::format("#{}{}", rank, is_tied ? as_letters(among_tied) : "");
}

std::string why_unranked(const CompetitorLog& competitor) {
  if (competitor.status.failed_to_start) return "could not start";
  return competitor.is_given_up ? "no longer starts, so its battles do not count"
                                : "has played no battle";
}

std::string count_of(std::int64_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string margin_digits(double margin) { return fmt::format("{:.2f}", std::max(margin, 0.01)); }

}  // namespace epicycle::arena
