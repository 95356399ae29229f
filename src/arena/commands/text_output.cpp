// Prints a command's output as tables for people to read.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "api/protocol/text.hpp"
#include "arena/commands/feedback_text.hpp"
#include "arena/commands/output.hpp"
#include "arena/commands/text_layout.hpp"
#include "arena/commands/wording.hpp"
#include "arena/simulator/score.hpp"

namespace epicycle::arena {
namespace {

using protocol::printable;

std::string whole(double value) { return fmt::format("{:.0f}", value); }
std::string decimal(double value) { return fmt::format("{:.2f}", value); }
std::string change(double value) { return fmt::format("{:+.2f}", value); }
std::string margin_text(const Estimate& estimate) {
  return estimate.margin ? margin_digits(*estimate.margin) : "too few";
}

constexpr const char* nothing_finished = "No battle was finished.\n";

std::string name_of(const RunLog& run_log, std::size_t competitor) {
  return printable(run_log.competitors[competitor].shown_name);
}

std::string left_out_text(const RunLog& run_log, const Summary& summary, std::size_t candidates) {
  std::string text;
  for (const auto& [opponent, battles] : summary.left_out) {
    text += fmt::format("The APS leaves out {} against {}, which failed.\n",
                        count_of(battles, "battle"), name_of(run_log, candidates + opponent));
  }
  return text;
}

/// Returns the lines that come first if a gauntlet or comparison has not had all its battles.
std::string unfinished_text(const RunLog& run_log, const Summary& summary, std::size_t candidates) {
  if (summary.completion.is_complete()) return "";
  std::string text = fmt::format("This is unfinished: {} of {} battles have been played.\n",
                                 summary.completion.done, summary.completion.planned);
  std::string unmet;
  for (std::size_t opponent = 0; candidates + opponent < run_log.competitors.size(); ++opponent) {
    if (std::ranges::count(summary.pairings, opponent, &Pairing::opponent) > 0) continue;
    unmet += (unmet.empty() ? "" : ", ") + name_of(run_log, candidates + opponent);
  }
  return unmet.empty() ? text : text + "The APS has no battle against " + unmet + ".\n";
}

std::string reuse_text(const RunLog& run_log) {
  return fmt::format("Battles played: {}, reused: {}\n", run_log.played, run_log.reused);
}

std::string guns_text(const std::string& side, const GunTable& guns) {
  const auto rate = [](int hits, int shots) {
    return shots > 0 ? fmt::format("{:.1f}", 100.0 * hits / shots) : "-";
  };
  std::vector<Row> rows{
      {"Guns of " + side, "Shots", "Hits", "Hit %", "Would hit %", "Of shots", "Blocks"}};
  for (const GunRow& gun : guns) {
    rows.push_back({gun.name, whole(gun.shots), whole(gun.hits), rate(gun.hits, gun.shots),
                    rate(gun.virtual_hits, gun.virtual_shots), whole(gun.virtual_shots),
                    whole(gun.blocks)});
  }
  return tabulate(rows);
}

std::string text_of(const RunLog& run_log, const BattleResult& result) {
  if (result.rounds == 0) return "No round was finished.\n";
  std::vector<std::size_t> order(result.sides.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::size_t i) { return result.sides[i].status.failed_to_start; });
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return std::pair(result.sides[i].score.rank, i); });
  const bool shows_skips = std::ranges::any_of(
      result.sides, [](const SideResult& side) { return side.status.skipped_turns > 0; });
  std::vector<Row> rows{{"Bot", "Share %", "Score", "Survival", "Bullets", "Rams", "Firsts"}};
  if (shows_skips) rows[0].emplace_back("Skipped");
  for (const std::size_t i : order) {
    const std::string name = name_of(run_log, i);
    const Score& score = result.sides[i].score;
    // The points are rounded as they are in a recording, so that the table agrees with the report.
    const notice::Results points = reported_results(score);
    rows.push_back({score.rank == 0 ? "    " + name : fmt::format("{:>2}. {}", score.rank, name),
                    decimal(share(result, i)), whole(points.total),
                    whole(points.survival + points.last_survivor_bonus),
                    whole(points.bullet_damage + points.bullet_kill_bonus),
                    whole(points.ram_damage + points.ram_kill_bonus), whole(score.first_places)});
    if (shows_skips) rows.back().push_back(whole(result.sides[i].status.skipped_turns));
  }
  std::string text =
      tabulate(rows) + fmt::format("Rounds: {}, turns: {}\n", result.rounds, result.turns);
  for (const auto& [side, guns] : result.guns) text += '\n' + guns_text(side, guns);
  return text;
}

std::string text_of(const RunLog& run_log, const GauntletResult& output) {
  const Summary& summary = output.summary;
  const std::string left_out = left_out_text(run_log, summary, 1);
  if (summary.pairings.empty()) return left_out.empty() ? nothing_finished : left_out;
  std::vector<Row> rows{{"Opponent", "Battles", "Share %", "+/-"}};
  for (const Pairing& pairing : summary.pairings) {
    rows.push_back({name_of(run_log, 1 + pairing.opponent), whole(pairing.battles),
                    decimal(pairing.share.mean), margin_text(pairing.share)});
  }
  const std::string interval = summary.aps.margin
                                   ? "+/- " + margin_text(summary.aps) + " (95% interval)"
                                   : "(too few battles for an interval)";
  return unfinished_text(run_log, summary, 1) + tabulate(rows) +
         fmt::format("APS of {}: {:.2f} {}\n", name_of(run_log, 0), summary.aps.mean, interval) +
         left_out + (run_log.reused > 0 ? reuse_text(run_log) : "") + '\n' +
         feedback_text(output.feedback, run_log);
}

std::string text_of(const RunLog& run_log, const ComparisonResult& output) {
  const auto& [a, b, difference, verdict] = output.comparison;
  const std::string left_out = left_out_text(run_log, difference, 2);
  if (difference.pairings.empty()) return left_out.empty() ? nothing_finished : left_out;
  std::vector<Row> rows{{"Opponent", "Battles", "A %", "B %", "A - B", "+/-"}};
  for (std::size_t i = 0; i < difference.pairings.size(); ++i) {
    const Pairing& pairing = difference.pairings[i];
    rows.push_back({name_of(run_log, 2 + pairing.opponent), whole(pairing.battles),
                    decimal(a.pairings[i].share.mean), decimal(b.pairings[i].share.mean),
                    change(pairing.share.mean), margin_text(pairing.share)});
  }
  rows.push_back({"APS", "", decimal(a.aps.mean), decimal(b.aps.mean), change(difference.aps.mean),
                  margin_text(difference.aps)});
  std::string conclusion = "No clear difference; more --battles would narrow the interval.";
  if (!difference.aps.margin) conclusion = "No verdict: there are too few battles for an interval.";
  if (!difference.completion.is_complete()) conclusion = "No verdict: battles are missing.";
  if (verdict != Verdict::unclear)
    conclusion =
        fmt::format("{} is stronger, at 95% confidence.", verdict == Verdict::a ? "A" : "B");
  return fmt::format("{}A: {}\nB: {}\n{}{}\n{}", unfinished_text(run_log, difference, 2),
                     name_of(run_log, 0), name_of(run_log, 1), tabulate(rows), conclusion,
                     left_out) +
         (run_log.reused > 0 ? reuse_text(run_log) : "");
}

std::string text_of(const RunLog& run_log, const League& league) {
  const bool is_complete = league.completion.is_complete();
  std::vector<Row> standings{{"Bot", is_complete ? "APS" : "APS so far", "+/-", "Wins", "Battles"}};
  std::vector<Row> pairings{{"Share % of the row against"}};
  for (const Standing& standing : league.standings) {
    const std::string name = name_of(run_log, standing.competitor);
    const Summary& summary = standing.summary;
    standings.push_back(
        {is_complete ? fmt::format("{:>2}. {}", standing.rank, name) : "    " + name,
         decimal(summary.aps.mean), margin_text(summary.aps), whole(standing.wins),
         whole(standing.battles)});
    const std::string place = column_label(league, pairings.size());
    pairings[0].push_back(place);
    Row& row = pairings.emplace_back(Row{fmt::format("{:>3} {}", place, name)});
    for (const Standing& other : league.standings) {
      const auto pairing =
          std::ranges::find(summary.pairings, other.competitor, &Pairing::opponent);
      row.push_back(pairing == summary.pairings.end() ? "-" : whole(pairing->share.mean));
    }
  }
  std::string text = is_complete ? "" : unfinished_league_sentence(league.completion) + '\n';
  text += league.standings.empty() ? nothing_finished : tabulate(standings);
  for (const std::size_t place : league.unranked) {
    text +=
        "    " + name_of(run_log, place) + ' ' + why_unranked(run_log.competitors[place]) + '\n';
  }
  if (!league.standings.empty())
    text += '\n' + tabulate(pairings) + '\n' + feedback_text(league, run_log) + '\n';
  return text + reuse_text(run_log);
}

std::string text_of(const RunLog& /*run_log*/, const Checkup& entries) {
  std::size_t width = 0;
  for (const CheckedEntry& entry : entries)
    width = std::max(width, protocol::count_characters(printable(entry.name)));
  std::string text;
  for (const auto& [name, path, diagnosis] : entries) {
    text += fmt::format("{:<{}}  {:<6}  {}\n{}", printable(name), width,
                        health_name(diagnosis.health).words, printable(diagnosis.reason),
                        indented(diagnosis.details));
  }
  return text;
}

std::string text_of(const RunLog& /*run_log*/, const Benchmark& bench) {
  return tabulate(
      {{"Turns", fmt::format("{}", bench.turns)},
       {"Turns a second", whole(bench.turns_per_second)},
       {"Thinking, mean (us)", decimal(bench.think_mean_us)},
       {"Thinking, 99th percentile (us)", decimal(bench.think_p99_us)},
       {"Peak memory (MiB)", bench.peak_memory_mib ? decimal(*bench.peak_memory_mib) : "?"},
       {"Hash of intents", fmt::format("{:016x}", bench.hash)}});
}

std::string text_of(const RunLog& /*run_log*/, const Roster& roster) {
  std::string text;
  for (const ListedBot& bot : roster) {
    text += fmt::format("{:<15} {}\n", printable(bot.name), printable(bot.description));
  }
  return text;
}

std::string text_of(const RunLog& /*run_log*/, const WrittenPage& page) {
  std::string text;
  for (const std::string& warning : page.warnings) text += printable(warning) + '\n';
  return text + fmt::format("Rounds: {}, turns: {}\nOpen {} in a browser.\n", page.rounds,
                            page.turns, printable(page.file));
}

}  // namespace

std::string as_text(const Output& output) {
  std::string text = std::visit(
      [&](const auto& findings) { return text_of(output.run_log, findings); }, output.findings);
  for (const auto& [sentence, details] : warnings_of(output.run_log)) {
    text += "Warning: " + printable(sentence) + '\n' + indented(details);
  }
  return text;
}

}  // namespace epicycle::arena
