#include "arena/commands/feedback_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/protocol/text.hpp"
#include "arena/commands/advice.hpp"
#include "arena/commands/text_layout.hpp"
#include "arena/commands/wording.hpp"

namespace epicycle::arena {
namespace {

constexpr std::size_t most_errors_shown = 3;

/// Returns the indented lines that go with a bot's figures. There may be none.
std::string remarks_text(const Feedback& feedback, const Rates& median, const RunLog& run_log) {
  std::vector<std::string> lines = advice_of(feedback, median);
  const std::size_t shown = std::min(feedback.errors.size(), most_errors_shown);
  for (const PlacedError& error : std::span(feedback.errors).first(shown))
    lines.push_back(fmt::format("Error ({}): {}", occurrence_text(error, run_log), error.text));
  if (const auto rest = static_cast<std::int64_t>(feedback.errors.size() - shown); rest > 0)
    lines.push_back(fmt::format("--json lists {}.", count_of(rest, "more error")));
  lines.push_back(coverage_sentence(feedback));
  std::string text;
  for (const std::string& line : lines) text += indented(protocol::printable(line));
  return text;
}

Row figure_row(const std::string& name, const Rates& rates) {
  Row row{name};
  for (const Figure& figure : figures()) row.push_back(figure_text(figure, rates));
  return row;
}

}  // namespace

std::string feedback_text(const Feedback& feedback, const RunLog& run_log) {
  const Rates rates = rates_of(feedback);
  std::vector<Row> rows;
  for (const Figure& figure : figures())
    rows.push_back({std::string("    ") + figure.label, figure_text(figure, rates)});
  const std::string heading =
      protocol::printable("Feedback for " + run_log.competitors[0].shown_name);
  const std::string figures_text = feedback.battles == 0
                                       ? ":\n"
                                       : fmt::format(", from {} of its own and {} at it:\n{}",
                                                     count_of(feedback.play.shots, "shot"),
                                                     feedback.play.enemy_shots, tabulate(rows));
  return heading + figures_text + remarks_text(feedback, {}, run_log);
}

std::string feedback_text(const League& league, const RunLog& run_log) {
  std::vector<Row> rows{{"Feedback"}};
  for (const Figure& figure : figures()) rows[0].emplace_back(figure.heading);
  std::string remarks;
  for (const Standing& standing : league.standings) {
    const std::string& name = run_log.competitors[standing.competitor].shown_name;
    rows.push_back(figure_row(name, rates_of(standing.feedback)));
    const std::string lines = remarks_text(standing.feedback, league.median, run_log);
    if (!lines.empty()) remarks += "For " + protocol::printable(name) + ":\n" + lines;
  }
  rows.push_back(figure_row("(median)", league.median));
  return tabulate(rows) +
         "Head-on, Linear and Circular are the shots that such aim would have hit. Shots, and the\n"
         "energy lost to Walls and Rams, are for a round; Skips are for a battle.\n" +
         (remarks.empty() ? "" : '\n' + remarks);
}

}  // namespace epicycle::arena
