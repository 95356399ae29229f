#include "arena/commands/league_page/page.hpp"

#include <fmt/format.h>

#include "arena/commands/league_page/html.hpp"
#include "arena/commands/league_page/parts.hpp"
#include "arena/commands/league_page/style.hpp"
#include "arena/commands/wording.hpp"
#include "arena/report/page.hpp"

namespace epicycle::arena::league_page {
namespace {

// `report::is_our_page` knows the page by this head.
constexpr std::string_view head = R"(
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="epicycle-arena">
<link rel="icon" href="data:,">
)";

/// Returns the run's warnings as a list. The lines that go with one are in its bot's section.
std::string warnings_section(const Context& context) {
  RunLog run_log = context.run_log();
  for (PassedOver& entry : run_log.passed_over) entry.path = entry.path.filename();
  std::string items;
  for (const Warning& warning : warnings_of(run_log)) {
    std::string sentence = warning.sentence;
    if (sentence.ends_with(':')) sentence.back() = '.';
    items += "<li>Warning: " + context.message(sentence) + '\n';
  }
  if (items.empty()) return "";
  return fmt::format("<section id=\"warnings\">\n<h2>Warnings</h2>\n<ul>\n{}</ul>\n</section>\n",
                     items);
}

}  // namespace

std::string make_page(const Heading& heading, const League& league, const RunLog& run_log,
                      const Replays& replays) {
  const Context context(league, run_log, replays);
  const std::string title = as_html(heading.title);
  const std::string bots = count_of(std::ssize(run_log.competitors), "bot");
  std::string html =
      fmt::format("{}{}<title>{} · {}</title>\n<style>\n{}</style>\n<header>\n<h1>{}</h1>\n",
                  report::page_start, head, title, bots, style_sheet, title);
  if (!league.completion.is_complete()) {
    html += fmt::format("<p id=\"unfinished\" class=\"warning\">{}\n",
                        unfinished_league_sentence(league.completion));
  }
  html +=
      fmt::format("<p class=\"hint\">{}, {}\n</header>\n<main>\n", bots, as_html(heading.terms));
  return html + standings_section(context) + warnings_section(context) + pairings_section(context) +
         bot_sections(context) + "</main>\n";
}

}  // namespace epicycle::arena::league_page
