#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "app/arena/report.hpp"

namespace epicycle::arena {
namespace {

using Row = std::vector<std::string>;

/// The first column is flush left and the others flush right.
std::string tabulate(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text += '\n';
  }
  return text;
}

std::string whole(double value) { return fmt::format("{:.0f}", value); }
std::string decimal(double value) { return fmt::format("{:.2f}", value); }
std::string change(double value) { return fmt::format("{:+.2f}", value); }
std::string margin_text(const Estimate& estimate) {
  return estimate.margin ? decimal(*estimate.margin) : "?";
}

constexpr const char* nothing_finished = "No battle was finished.\n";

std::string text_of(const BattleResult& result) {
  std::vector<std::size_t> order(result.sides.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return std::pair(result.sides[i].score.rank, i); });
  std::vector<Row> rows{{"Bot", "Share %", "Score", "Survival", "Bullets", "Rams", "Firsts"}};
  for (const std::size_t i : order) {
    const auto& [name, score] = result.sides[i];
    rows.push_back({fmt::format("{:>2}. {}", score.rank, name), decimal(share(result, i)),
                    whole(score.total()), whole(score.survival + score.last_survivor_bonus),
                    whole(score.bullet_damage + score.bullet_kill_bonus),
                    whole(score.ram_damage + score.ram_kill_bonus), whole(score.first_places)});
  }
  return tabulate(rows) + fmt::format("Rounds: {}, turns: {}\n", result.rounds, result.turns);
}

std::string text_of(const GauntletReport& report) {
  const auto& [aps, pairings] = report.summary;
  if (pairings.empty()) return nothing_finished;
  std::vector<Row> rows{{"Opponent", "Battles", "Share %", "+/-"}};
  for (const Pairing& pairing : pairings) {
    rows.push_back({report.opponents[pairing.opponent], whole(pairing.battles),
                    decimal(pairing.share.mean), margin_text(pairing.share)});
  }
  return tabulate(rows) + fmt::format("APS of {}: {:.2f} +/- {} (95% interval)\n", report.name,
                                      aps.mean, margin_text(aps));
}

std::string text_of(const ComparisonReport& report) {
  const auto& [a, b, difference, verdict] = report.comparison;
  if (difference.pairings.empty()) return nothing_finished;
  std::vector<Row> rows{{"Opponent", "Battles", "A %", "B %", "A - B", "+/-"}};
  for (std::size_t i = 0; i < difference.pairings.size(); ++i) {
    const Pairing& pairing = difference.pairings[i];
    rows.push_back({report.opponents[pairing.opponent], whole(pairing.battles),
                    decimal(a.pairings[i].share.mean), decimal(b.pairings[i].share.mean),
                    change(pairing.share.mean), margin_text(pairing.share)});
  }
  rows.push_back({"APS", "", decimal(a.aps.mean), decimal(b.aps.mean), change(difference.aps.mean),
                  margin_text(difference.aps)});
  const std::string conclusion =
      verdict == Verdict::unclear
          ? "No clear difference; more --battles would narrow the interval."
          : fmt::format("{} is stronger, at 95% confidence.", verdict == Verdict::a ? "A" : "B");
  return fmt::format("A: {}\nB: {}\n{}{}\n", report.a, report.b, tabulate(rows), conclusion);
}

std::string text_of(const Benchmark& bench) {
  return tabulate(
      {{"Turns", fmt::format("{}", bench.turns)},
       {"Turns a second", whole(bench.turns_per_second)},
       {"Thinking, mean (us)", decimal(bench.think_mean_us)},
       {"Thinking, 99th percentile (us)", decimal(bench.think_p99_us)},
       {"Peak memory (MiB)", bench.peak_memory_mib ? decimal(*bench.peak_memory_mib) : "?"},
       {"Hash of intents", fmt::format("{:016x}", bench.hash)}});
}

std::string text_of(Roster roster) {
  std::string text;
  for (const auto& entry : roster) text += fmt::format("{:<16}{}\n", entry.name, entry.description);
  return text;
}

std::string text_of(const PageReport& page) {
  std::string text;
  for (const std::string& warning : page.warnings) text += warning + '\n';
  return text + fmt::format("Rounds: {}, turns: {}\nOpen {} in a browser.\n", page.rounds,
                            page.turns, page.file);
}

}  // namespace

std::string as_text(const Report& report) {
  return std::visit([](const auto& findings) { return text_of(findings); }, report);
}

}  // namespace epicycle::arena
