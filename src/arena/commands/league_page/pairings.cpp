// The table of pairings on a league's page.
#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "arena/commands/league_page/html.hpp"
#include "arena/commands/league_page/parts.hpp"

namespace epicycle::arena::league_page {
namespace {

/// This many columns fit across a sheet of paper.
constexpr std::size_t columns_on_paper = 15;

/// A cell is the mean of several battles, so it leads to the list of them, and not to one replay.
std::string pairing_cell(const Context& context, const Standing& row, std::size_t opponent,
                         bool is_link) {
  const auto pairing = std::ranges::find(row.summary.pairings, opponent, &Pairing::opponent);
  if (pairing == row.summary.pairings.end()) return "<td>";
  const double share = pairing->share.mean;
  std::string text = fmt::format("{:.0f}", share);
  if (is_link) {
    text =
        fmt::format(R"(<a href="#{}" title="{} against {}">{}</a>)",
                    context.pairing_id(row.competitor, opponent),
                    as_html(context.name(row.competitor)), as_html(context.name(opponent)), text);
  }
  return fmt::format("<td {}>{}", share_style(share), text);
}

std::string ranked_name(const Context& context, const Standing& standing) {
  return fmt::format(R"(<a href="#{}"><small>{}</small> {}</a>)",
                     context.section_id(standing.competitor), rank_text(standing),
                     name_element(context.name(standing.competitor)));
}

std::string pairings_table(const Context& context, std::span<const Standing> columns,
                           bool has_links) {
  std::string html = "<table>\n<thead><tr><td>";
  for (const Standing& column : columns)
    html += "<th scope=\"col\">" + ranked_name(context, column);
  html += "\n<tbody>\n";
  for (const Standing& row : context.league().standings) {
    html += "<tr><th scope=\"row\">" + ranked_name(context, row);
    for (const Standing& column : columns)
      html += pairing_cell(context, row, column.competitor, has_links);
    html += '\n';
  }
  return html + "</table>\n";
}

}  // namespace

std::string pairings_section(const Context& context) {
  const std::span<const Standing> all = context.league().standings;
  if (all.empty()) return "";
  // Paper cannot scroll, so it gets the columns in several tables.
  std::string printed;
  for (std::size_t first = 0; first < all.size(); first += columns_on_paper) {
    const std::size_t count = std::min(columns_on_paper, all.size() - first);
    printed += pairings_table(context, all.subspan(first, count), false);
  }
  return fmt::format(
      "<section id=\"pairings\">\n<h2>Pairings</h2>\n"
      "<p class=\"hint\">The row's share of the points against the column, in percent, averaged "
      "over their battles. Blue is above 50, and orange below."
      "<span class=\"on-screen\"> Pick a cell to see each of those battles.</span>\n"
      "<div class=\"on-screen\" role=\"region\" aria-label=\"Pairings\" tabindex=\"0\">{}</div>\n"
      "<div class=\"on-paper\">{}</div>\n</section>\n",
      pairings_table(context, all, true), printed);
}

}  // namespace epicycle::arena::league_page
