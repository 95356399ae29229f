// The standings on a league's page.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <span>

#include "arena/commands/league_page/html.hpp"
#include "arena/commands/league_page/parts.hpp"
#include "arena/commands/wording.hpp"

namespace epicycle::arena::league_page {
namespace {

bool has_interval(const Standing& standing) { return standing.summary.aps.margin.has_value(); }

/// Returns whether the whole interval of `high` is above that of `low`.
bool is_surely_above(const Standing& high, const Standing& low) {
  const Estimate& upper = high.summary.aps;
  const Estimate& lower = low.summary.aps;
  return upper.margin && lower.margin && upper.mean - *upper.margin > lower.mean + *lower.margin;
}

/// Returns the places between the bots that are surely above a bot and those surely below it.
std::string possible_places(const Standing& standing, std::span<const Standing> all) {
  std::size_t best = 1;
  std::size_t worst = all.size();
  for (const Standing& other : all) {
    if (is_surely_above(other, standing)) ++best;
    if (is_surely_above(standing, other)) --worst;
  }
  return best == worst ? std::to_string(best) : fmt::format("{}–{}", best, worst);
}

/// Returns a picture of an APS and its interval on a scale from 0 to 100.
std::string aps_bar(const Estimate& aps) {
  const double margin = aps.margin.value_or(0);
  return fmt::format(
      R"(<span class="bar" style="--low: {:.1f}%; --mean: {:.1f}%; --high: {:.1f}%"></span>)",
      std::max(aps.mean - margin, 0.0), aps.mean, std::min(aps.mean + margin, 100.0));
}

std::string ranked_row(const Context& context, const Standing& standing, bool shows_places) {
  const Estimate& aps = standing.summary.aps;
  return fmt::format(
      "<tr><td class=\"rank\">{}<th scope=\"row\">{}"
      "<td><span class=\"aps\">{:.2f}</span> <small>{}</small><td class=\"chart\">{}"
      "{}<td>{} <small>of {}</small>\n",
      rank_text(standing), context.name_link(standing.competitor), aps.mean, margin_text(aps),
      aps_bar(aps),
      shows_places ? "<td class=\"places\">" + possible_places(standing, context.league().standings)
                   : "",
      standing.wins, standing.battles);
}

/// Returns why a bot has no rank, with the start of its failure and the last line of that, which
/// most often names the cause. The bot's section has the rest.
std::string unranked_reason(const CompetitorLog& log) {
  const std::string failure = boost::erase_first_copy(log.status.failure, "cannot be started: ");
  if (failure.empty()) return why_unranked(log);
  const std::size_t last_line = failure.rfind('\n');
  if (last_line == std::string::npos) return why_unranked(log) + ": " + failure;
  // `Console::output_tail` begins the bot's own output with "; its stdout" or "; its stderr".
  return fmt::format("{}: {}: {}", why_unranked(log),
                     failure.substr(0, std::min(failure.find("; its std"), failure.find('\n'))),
                     boost::trim_copy(failure.substr(last_line)));
}

/// Returns the rows of the bots that have no rank, and of the entries that are no bots.
std::string unranked_rows(const Context& context, int columns) {
  std::string rows;
  const auto add = [&](const std::string& name, const std::string& reason) {
    rows += fmt::format(
        "<tr><td class=\"rank\">–<th scope=\"row\" colspan=\"{}\">{}<p class=\"reason\">{}\n",
        columns - 1, name, context.message(reason));
  };
  for (const std::size_t bot : context.league().unranked) {
    add(context.name_link(bot), unranked_reason(context.run_log().competitors[bot]));
  }
  for (const PassedOver& entry : context.run_log().passed_over) {
    add(name_element(entry.path.filename().string()), "left out, because it " + entry.reason);
  }
  return rows.empty() ? "" : "<tbody id=\"unranked\">\n" + rows;
}

std::string explanation(const League& league, bool shows_places) {
  std::string html =
      "<p class=\"hint\"><dfn>APS</dfn> is the average percentage score: a bot's share of the "
      "points that it and one opponent scored, averaged over all its opponents. 50 is even. ";
  if (std::ranges::any_of(league.standings, has_interval)) {
    html += "Luck plays a part, and ± gives the 95% interval of the APS.";
  } else {
    html +=
        "These battles are too few to tell luck from skill, so no two places can be told apart.";
  }
  if (shows_places) {
    html +=
        "\n<p class=\"hint\">Bots whose intervals overlap cannot be told apart. <dfn>Could "
        "be</dfn> "
        "gives the places that a bot might hold among those. Equal APS shares a rank.";
  }
  return html + "\n<p class=\"hint on-screen\">Pick a name to see what that bot could do better.\n";
}

}  // namespace

std::string standings_section(const Context& context) {
  const League& league = context.league();
  const bool is_complete = league.completion.is_complete();
  const bool shows_places = is_complete && std::ranges::any_of(league.standings, has_interval);
  std::string rows;
  for (const Standing& standing : league.standings)
    rows += ranked_row(context, standing, shows_places);
  return fmt::format(
      "<section id=\"standings\">\n<h2>{}</h2>\n{}<table>\n"
      "<thead><tr><th class=\"rank\">{}<th>Bot<th>APS"
      "<th class=\"chart\"><span "
      "class=\"scale\"><span>0</span><span>50</span><span>100</span></span>"
      "{}<th>Battles won\n<tbody id=\"ranked\">\n{}{}</table>\n</section>\n",
      is_complete ? "Standings" : "Results so far, by name", explanation(league, shows_places),
      is_complete ? "Rank" : "", shows_places ? "<th>Could be" : "", rows,
      unranked_rows(context, shows_places ? 6 : 5));
}

}  // namespace epicycle::arena::league_page
