// Scripts depend on these names: docs/arena.md promises them.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/arena/report.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;

json or_null(std::optional<double> value) { return value ? json(*value) : json(); }

/// There is no mean before any battle has finished.
json aps_of(const Summary& summary) {
  return summary.pairings.empty() ? json() : json(summary.aps.mean);
}

json pairing_row(const Pairing& pairing, const std::vector<std::string>& opponents,
                 const char* measure) {
  return {{"name", opponents[pairing.opponent]},
          {"battles", pairing.battles},
          {measure, pairing.share.mean},
          {"margin", or_null(pairing.share.margin)}};
}

json json_of(const BattleResult& result) {
  json rows = json::array();
  for (const auto& [name, score] : result.sides) {
    rows.push_back({{"name", name},
                    {"rank", score.rank},
                    {"score", score.total()},
                    {"share", share(result, rows.size())},
                    {"survival", score.survival},
                    {"last_survivor_bonus", score.last_survivor_bonus},
                    {"bullet_damage", score.bullet_damage},
                    {"bullet_kill_bonus", score.bullet_kill_bonus},
                    {"ram_damage", score.ram_damage},
                    {"ram_kill_bonus", score.ram_kill_bonus},
                    {"first_places", score.first_places}});
  }
  return {{"rounds", result.rounds}, {"turns", result.turns}, {"results", rows}};
}

json json_of(const GauntletReport& report) {
  json rows = json::array();
  for (const Pairing& pairing : report.summary.pairings) {
    rows.push_back(pairing_row(pairing, report.opponents, "share"));
  }
  return {{"name", report.name},
          {"aps", aps_of(report.summary)},
          {"margin", or_null(report.summary.aps.margin)},
          {"opponents", rows}};
}

json json_of(const ComparisonReport& report) {
  const auto& [a, b, difference, verdict] = report.comparison;
  json rows = json::array();
  for (std::size_t i = 0; i < difference.pairings.size(); ++i) {
    json& row =
        rows.emplace_back(pairing_row(difference.pairings[i], report.opponents, "difference"));
    row["a"] = a.pairings[i].share.mean;
    row["b"] = b.pairings[i].share.mean;
  }
  const char* stronger = verdict == Verdict::a ? "a" : "b";
  return {{"a", {{"name", report.a}, {"aps", aps_of(a)}}},
          {"b", {{"name", report.b}, {"aps", aps_of(b)}}},
          {"difference", aps_of(difference)},
          {"margin", or_null(difference.aps.margin)},
          {"verdict", verdict == Verdict::unclear ? "unclear" : stronger},
          {"opponents", rows}};
}

json json_of(const Benchmark& bench) {
  return {{"turns", bench.turns},
          {"turns_per_second", bench.turns_per_second},
          {"think_mean_us", bench.think_mean_us},
          {"think_p99_us", bench.think_p99_us},
          {"peak_memory_mib", or_null(bench.peak_memory_mib)},
          {"hash", fmt::format("{:016x}", bench.hash)}};
}

json json_of(Roster roster) {
  json rows = json::array();
  for (const sparring::Entry& entry : roster) {
    rows.push_back({{"name", entry.name}, {"description", entry.description}});
  }
  return {{"bots", rows}};
}

json json_of(const PageReport& page) {
  return {{"file", page.file},
          {"rounds", page.rounds},
          {"turns", page.turns},
          {"warnings", page.warnings}};
}

}  // namespace

std::string as_json(const Report& report, bool interrupted) {
  json document = std::visit([](const auto& findings) { return json_of(findings); }, report);
  if (interrupted) document["interrupted"] = true;
  // A name comes from a path, which need not be UTF-8.
  return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace epicycle::arena
