// The section for each bot on a league's page.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "arena/commands/advice.hpp"
#include "arena/commands/league_page/html.hpp"
#include "arena/commands/league_page/parts.hpp"
#include "arena/commands/wording.hpp"

namespace epicycle::arena::league_page {
namespace {

std::string advice_part(const Context& context, const Feedback& feedback) {
  std::string html;
  for (const std::string& sentence : advice_of(feedback, context.league().median))
    html += "<p>" + context.message(sentence) + '\n';
  return html.empty() ? "" : "<div class=\"advice\">\n" + html + "</div>\n";
}

std::string figures_part(const Context& context, const Feedback& feedback) {
  if (feedback.battles == 0) {
    return "<h3>Figures</h3>\n<p class=\"hint\">There are none, because an older release stored "
           "these battles without them. A league with a new results file will have them.\n";
  }
  std::string html =
      "<table class=\"figures\">\n"
      "<thead><tr><th><h3>Figures</h3><th>This bot<th>League median\n<tbody>\n";
  const Rates rates = rates_of(feedback);
  for (const Figure& figure : figures()) {
    html += fmt::format("<tr><th scope=\"row\">{}<td>{}<td>{}\n", figure.label,
                        figure_text(figure, rates), figure_text(figure, context.league().median));
  }
  const PlayTally& play = feedback.play;
  return html + fmt::format(
                    "</table>\n<p class=\"hint\">In {}, it hit with {} of {}, and was hit by {} "
                    "of {}. {}\n",
                    count_of(feedback.rounds, "round"), play.hits, count_of(play.shots, "shot"),
                    play.enemy_hits, play.enemy_shots, coverage_sentence(feedback));
}

std::string errors_part(const Context& context, const Standing& standing) {
  std::string items;
  for (const PlacedError& error : standing.feedback.errors) {
    const auto replay = context.replay_address(
        error.first_battle.recording, context.section_id(standing.competitor), error.first);
    items += fmt::format(
        "<li><code>{}</code><p class=\"hint\">{}</p>{}\n", context.message(error.text),
        context.message(occurrence_text(error, context.run_log())),
        replay ? fmt::format(R"(<a href="{}" class="battle on-screen">Replay</a>)", *replay) : "");
  }
  return items.empty() ? "" : "<h3>Errors</h3>\n<ul class=\"errors\">\n" + items + "</ul>\n";
}

/// Returns a battle's share, which is a link to its replay if it has one.
std::string battle_chip(const Context& context, const Meeting& meeting, const std::string& id) {
  const auto replay = context.replay_address(meeting.recording, id);
  return fmt::format(R"(<{0} {1}class="battle" title="Battle {2}" {3}>{4:.1f}</{0}>)",
                     replay ? "a" : "span", replay ? fmt::format(R"(href="{}" )", *replay) : "",
                     meeting.number, share_style(meeting.share), meeting.share);
}

std::string opponents_part(const Context& context, const Standing& standing) {
  std::vector<Pairing> pairings = standing.summary.pairings;
  std::ranges::sort(pairings, {},
                    [](const Pairing& each) { return std::pair(each.share.mean, each.opponent); });
  std::string items;
  for (const Pairing& pairing : pairings) {
    const std::string id = context.pairing_id(standing.competitor, pairing.opponent);
    std::string battles;
    for (const Meeting& meeting : standing.meetings) {
      if (meeting.opponent == pairing.opponent) battles += battle_chip(context, meeting, id);
    }
    items += fmt::format(
        "<li id=\"{}\">{}<span class=\"mean\">{:.1f}%</span><span class=\"battles\">{}</span>\n",
        id, context.name_link(pairing.opponent), pairing.share.mean, battles);
  }
  return fmt::format(
      "<h3>Opponents, from its worst result to its best</h3>\n"
      "<p class=\"hint\">Its share of the points against each, and then in each battle.{}\n"
      "<ol class=\"opponents\">\n{}</ol>\n",
      context.has_replays() ? "<span class=\"on-screen\"> Pick a battle to watch it.</span>" : "",
      items);
}

/// Returns the warnings about a bot, and its failure, each with the output that goes with it.
std::string troubles_part(const Context& context, std::size_t bot) {
  const CompetitorLog& log = context.run_log().competitors[bot];
  std::vector<Warning> troubles = warnings_of({.competitors = {log}});
  if (!log.status.failure.empty()) {
    troubles.push_back(
        {log.shown_name + (log.status.failed_to_start ? " could not start:" : " failed:"),
         log.status.failure});
  }
  std::string html;
  for (const auto& [sentence, details] : troubles) {
    html += "<div class=\"warning\">" + context.message(sentence);
    if (!details.empty()) html += "<pre>" + context.message(details) + "</pre>";
    html += "</div>\n";
  }
  return html;
}

std::string bot_section(const Context& context, std::size_t bot, const std::string& summary,
                        const std::string& body) {
  return fmt::format(
      "<section class=\"bot\" id=\"{}\">\n<header><div><h2>{}</h2>\n<p class=\"hint\">{}</div>\n"
      "<a class=\"on-screen\" href=\"#standings\">↑ Standings</a></header>\n{}</section>\n",
      context.section_id(bot), name_element(context.name(bot)), summary, body);
}

std::string ranked_section(const Context& context, const Standing& standing) {
  const Estimate& aps = standing.summary.aps;
  const std::string rank = standing.rank > 0 ? fmt::format("Rank {} of {}", standing.rank,
                                                           context.league().standings.size())
                                             : "No rank yet";
  return bot_section(
      context, standing.competitor,
      fmt::format("{} · APS {:.2f} {} · won {} of {}", rank, aps.mean, margin_text(aps),
                  standing.wins, count_of(standing.battles, "battle")),
      fmt::format("{}{}<div class=\"columns\">\n<div>\n{}{}</div>\n<div>\n{}</div>\n</div>\n",
                  advice_part(context, standing.feedback),
                  troubles_part(context, standing.competitor),
                  figures_part(context, standing.feedback), errors_part(context, standing),
                  opponents_part(context, standing)));
}

}  // namespace

std::string bot_sections(const Context& context) {
  std::string html;
  for (const Standing& standing : context.league().standings)
    html += ranked_section(context, standing);
  for (const std::size_t bot : context.league().unranked) {
    html +=
        bot_section(context, bot, "No rank: " + why_unranked(context.run_log().competitors[bot]),
                    troubles_part(context, bot));
  }
  return html;
}

}  // namespace epicycle::arena::league_page
