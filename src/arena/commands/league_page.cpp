#include "arena/commands/league_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "api/protocol/text.hpp"
#include "arena/commands/wording.hpp"
#include "arena/report/page.hpp"

namespace epicycle::arena {
namespace {

using Replays = std::map<std::filesystem::path, std::filesystem::path>;

// `report::is_our_page` knows the page by this head.
constexpr std::string_view head = R"(
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>League</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: dark; }
body { margin: 20px; background: #0e1117; color: #e4e8ef;
       font: 14px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0; font-size: 20px; }
h2 { margin: 24px 0 6px; font-size: 15px; }
p, thead { color: #98a2b3; }
div { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: 4px 8px; border-bottom: 1px solid #272e3b; font-weight: normal; text-align: right; white-space: nowrap; }
th:first-child { position: sticky; left: 0; max-width: 45vw; overflow: hidden; background: #0e1117;
                 text-align: left; text-overflow: ellipsis; }
#pairings td { padding: 4px; min-width: 26px; text-align: center; }
small { display: block; font-size: 11px; white-space: normal; }
a { color: inherit; }
pre { overflow-x: auto; }
.warning { color: #ffc857; }
#unfinished { padding: 8px 12px; border: 1px solid; font-size: 17px; }
</style>
<h1>League</h1>
)";

std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : protocol::printable_lines(text)) {
    const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

std::string as_address(const std::filesystem::path& path) {
  std::string address = path.is_absolute() ? "file:///" : "";
  for (const unsigned char c : path.generic_string()) {
    const bool is_plain =
        c < 128 && (std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_');
    address += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return address;
}

std::string margin_of(const Estimate& estimate) {
  return estimate.margin ? "± " + margin_digits(*estimate.margin) : "too few battles";
}

std::string standings_table(const League& league, const RunLog& run_log) {
  const bool is_complete = league.completion.is_complete();
  std::string html = fmt::format(
      "<h2>{}</h2>\n<div><table id=\"standings\">\n"
      "<thead><tr><th>Bot<th>APS<th>95% interval<th>Wins<th>Battles<tbody>\n",
      is_complete ? "Standings" : "Results so far, by name");
  for (const Standing& standing : league.standings) {
    html += fmt::format("<tr><th scope=\"row\">{}{}<td>{:.2f}<td>{}<td>{}<td>{}\n",
                        is_complete ? fmt::format("{}. ", standing.rank) : "",
                        as_html(run_log.competitors[standing.competitor].shown_name),
                        standing.summary.aps.mean, margin_of(standing.summary.aps), standing.wins,
                        standing.battles);
  }
  for (const std::size_t place : league.unranked) {
    const CompetitorLog& log = run_log.competitors[place];
    html += fmt::format("<tr><th scope=\"row\">{}<td colspan=\"4\">{}\n", as_html(log.shown_name),
                        why_unranked(log));
  }
  return html + "</table></div>\n";
}

/// Returns the table cell of one pairing. The share links to the first replay, and a small number
/// links to each of the others.
std::string pairing_cell(const Pairing& pairing, const std::string& title,
                         const std::vector<std::string>& addresses) {
  const double share = pairing.share.mean;
  std::string text = fmt::format("{:.0f}", share);
  std::string others;
  for (std::size_t i = 0; i < addresses.size(); ++i) {
    const std::string link =
        fmt::format("<a href=\"{}\">{}</a>", addresses[i], i == 0 ? text : std::to_string(i + 1));
    if (i == 0) text = link;
    if (i > 0) others += ' ' + link;
  }
  // Wins are blue and losses orange, which people with red-green colour blindness can tell apart.
  return fmt::format(
      "<td style=\"background: rgb({} / {:.0f}%)\" title=\"{}: {:.2f}{}\">{}<small>{}</small>",
      share >= 50 ? "46 140 255" : "230 120 30", std::abs(share - 50) * 1.2, title, share,
      pairing.share.margin ? ' ' + margin_of(pairing.share) : "", text, others);
}

std::string pairings_table(const League& league, const RunLog& run_log, const Replays& replays) {
  const auto name_of = [&](const Standing& standing) {
    return as_html(run_log.competitors[standing.competitor].shown_name);
  };
  std::string header = "<thead><tr><th>";
  std::string rows;
  for (std::size_t place = 0; const Standing& standing : league.standings) {
    const std::string label = column_label(league, ++place);
    header += fmt::format("<td title=\"{}\">{}", name_of(standing), label);
    rows += fmt::format("\n<tr><th scope=\"row\">{} {}", label, name_of(standing));
    const std::vector<Pairing>& pairings = standing.summary.pairings;
    for (const Standing& other : league.standings) {
      std::vector<std::string> addresses;
      if (const auto recorded = league.recordings.find({standing.competitor, other.competitor});
          recorded != league.recordings.end()) {
        for (const std::filesystem::path& recording : recorded->second) {
          if (replays.contains(recording)) addresses.push_back(as_address(replays.at(recording)));
        }
      }
      const auto pairing = std::ranges::find(pairings, other.competitor, &Pairing::opponent);
      rows +=
          pairing == pairings.end()
              ? "<td>"
              : pairing_cell(*pairing, name_of(standing) + " against " + name_of(other), addresses);
    }
  }
  return fmt::format(
      "<h2>Pairings</h2>\n<p>The row's share of the score against the column, in percent.{}\n"
      "<div><table id=\"pairings\">\n{}<tbody>{}\n</table></div>\n",
      replays.empty() ? ""
                      : " It leads to the replay of their first battle, and the numbers below it "
                        "to the others.",
      header, rows);
}

}  // namespace

std::string league_page(const League& league, const RunLog& run_log, const std::string& terms,
                        const Replays& replays) {
  std::string html = fmt::format("{}{}", report::page_start, head);
  if (!league.completion.is_complete()) {
    html += fmt::format("<p id=\"unfinished\" class=\"warning\">{}\n",
                        unfinished_league_sentence(league.completion));
  }
  html += fmt::format("<p>{}\n{}", as_html(terms), standings_table(league, run_log));
  for (const auto& [sentence, details] : warnings_of(run_log)) {
    html += "<p class=\"warning\">Warning: " + as_html(sentence) + '\n';
    if (!details.empty()) html += "<pre>" + as_html(details) + "</pre>\n";
  }
  html += pairings_table(league, run_log, replays);
  for (const CompetitorLog& log : run_log.competitors) {
    if (log.status.failure.empty()) continue;
    html += fmt::format("<h2>{} {}</h2>\n<pre>{}</pre>\n", as_html(log.shown_name),
                        log.status.failed_to_start ? "could not start" : "failed",
                        as_html(log.status.failure));
  }
  return html;
}

}  // namespace epicycle::arena
