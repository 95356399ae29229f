// Prints a command's output for `--json`. Scripts depend on the names of these members, which
// docs/arena.md promises to keep.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "arena/commands/advice.hpp"
#include "arena/commands/output.hpp"
#include "arena/commands/wording.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;

json or_null(std::optional<double> value) { return value ? json(*value) : json(); }

/// Returns the APS, or null if no battle has finished.
json aps_of(const Summary& summary) {
  return summary.pairings.empty() ? json() : json(summary.aps.mean);
}

json skips_of(const Output& output, const RunStatus& status) {
  return output.knows_skips ? json(status.skipped_turns) : json();
}

json row_of(const Output& output, std::size_t competitor) {
  const CompetitorLog& competitor_log = output.run_log.competitors[competitor];
  json row{{"name", competitor_log.name},
           {"skipped_turns", skips_of(output, competitor_log.status)}};
  if (!competitor_log.directory.empty()) row["directory"] = competitor_log.directory.string();
  return row;
}

json pairing_row(json row, const Pairing& pairing, const char* measure) {
  row.update({{"battles", pairing.battles},
              {measure, pairing.share.mean},
              {"margin", or_null(pairing.share.margin)}});
  return row;
}

json left_out_of(const Output& output, const Summary& summary, std::size_t candidates) {
  json rows = json::array();
  for (const auto& [opponent, battles] : summary.left_out) {
    rows.push_back(
        {{"name", output.run_log.competitors[candidates + opponent].name}, {"battles", battles}});
  }
  return rows;
}

json with_failures(json document, const RunLog& run_log) {
  json& rows = document["failures"] = json::array();
  for (const CompetitorLog& competitor_log : run_log.competitors) {
    if (competitor_log.status.failure.empty()) continue;
    rows.push_back({{"name", competitor_log.name}, {"reason", competitor_log.status.failure}});
  }
  return document;
}

json with_completion(json document, const Completion& completion) {
  document.update({{"battles_done", completion.done},
                   {"battles_planned", completion.planned},
                   {"complete", completion.is_complete()}});
  return document;
}

/// Adds the warnings, both as sentences and as lists for programs to read.
void add_warnings(json& document, const RunLog& run_log) {
  for (const char* list : {"warnings", "passed_over", "error_output", "slow", "changed"})
    document[list] = json::array();
  for (const auto& [sentence, details] : warnings_of(run_log))
    document["warnings"].push_back(details.empty() ? sentence
                                                   : fmt::format("{}\n{}", sentence, details));
  for (const auto& [path, reason] : run_log.passed_over)
    document["passed_over"].push_back({{"path", path.string()}, {"reason", reason}});
  for (const CompetitorLog& log : run_log.competitors) {
    if (const auto& [lines, exception, excerpt] = log.status.errors; lines > 0) {
      document["error_output"].push_back(
          {{"name", log.name}, {"lines", lines}, {"exception", exception}, {"excerpt", excerpt}});
    }
    if (log.status.slow_turn_ms > 0)
      document["slow"].push_back({{"name", log.name}, {"turn_ms", log.status.slow_turn_ms}});
    if (!log.changed_file.empty())
      document["changed"].push_back({{"name", log.name}, {"file", log.changed_file.string()}});
  }
}

json rates_json(const Rates& rates) {
  json members;
  for (const Figure& figure : figures()) members[figure.key] = or_null(rates.*figure.rate);
  return members;
}

json error_rows(const Feedback& feedback, const RunLog& run_log) {
  json rows = json::array();
  for (const PlacedError& error : feedback.errors) {
    const bool is_timed = error.first.round > 0;
    rows.push_back({{"kind", error_kind_names.at(static_cast<std::size_t>(error.kind))},
                    {"text", error.text},
                    {"count", error.count},
                    {"first",
                     {{"opponent", opponents_text(error.first_battle, run_log)},
                      {"battle", error.first_battle.number},
                      {"round", is_timed ? json(error.first.round) : json()},
                      {"turn", is_timed ? json(error.first.turn) : json()}}}});
  }
  return rows;
}

json feedback_json(const Feedback& feedback, const Rates& median, const RunLog& run_log) {
  const auto counted = [&](auto total) { return feedback.battles > 0 ? json(total) : json(); };
  const PlayTally& play = feedback.play;
  const Rates rates = rates_of(feedback);
  json would_hit;
  for (std::size_t aim = 0; aim < simple_aims.size(); ++aim)
    would_hit[simple_aims[aim].key] = counted(play.would_hit[aim]);
  return {{"battles", feedback.battles},
          {"rounds", feedback.rounds},
          {"shots", counted(play.shots)},
          {"hits", counted(play.hits)},
          {"would_hit", would_hit},
          {"enemy_shots", counted(play.enemy_shots)},
          {"enemy_hits", counted(play.enemy_hits)},
          {"wall_energy", counted(play.wall_energy)},
          {"ram_energy", counted(play.ram_energy)},
          {"scan_share", or_null(rates.scan_share)},
          {"skipped_turns", feedback.skipped_turns ? json(*feedback.skipped_turns) : json()},
          {"errors", error_rows(feedback, run_log)},
          {"rates", rates_json(rates)},
          {"advice", advice_of(feedback, median)}};
}

json gun_rows(const BattleResult& result, const std::string& side) {
  json rows = json::array();
  if (!result.guns.contains(side)) return rows;
  for (const GunRow& gun : result.guns.at(side)) {
    rows.push_back({{"name", gun.name},
                    {"shots", gun.shots},
                    {"hits", gun.hits},
                    {"blocks", gun.blocks},
                    {"virtual_shots", gun.virtual_shots},
                    {"virtual_hits", gun.virtual_hits}});
  }
  return rows;
}

json json_of(const Output& output, const BattleResult& result) {
  json rows = json::array();
  for (const auto& [name, score, status, play] : result.sides) {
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
                    {"first_places", score.first_places},
                    {"guns", gun_rows(result, name)},
                    {"skipped_turns", skips_of(output, status)}});
  }
  return with_failures({{"rounds", result.rounds}, {"turns", result.turns}, {"results", rows}},
                       output.run_log);
}

json json_of(const Output& output, const GauntletResult& gauntlet) {
  const Summary& summary = gauntlet.summary;
  json rows = json::array();
  for (const Pairing& pairing : summary.pairings) {
    rows.push_back(pairing_row(row_of(output, 1 + pairing.opponent), pairing, "share"));
  }
  json document = row_of(output, 0);
  document.update({{"aps", aps_of(summary)},
                   {"margin", or_null(summary.aps.margin)},
                   {"opponents", rows},
                   {"feedback", feedback_json(gauntlet.feedback, {}, output.run_log)},
                   {"left_out", left_out_of(output, summary, 1)},
                   {"played", output.run_log.played},
                   {"reused", output.run_log.reused},
                   {"rounds", summary.rounds}});
  return with_failures(with_completion(document, summary.completion), output.run_log);
}

json json_of(const Output& output, const ComparisonResult& findings) {
  const auto& [a, b, difference, verdict] = findings.comparison;
  json rows = json::array();
  for (std::size_t i = 0; i < difference.pairings.size(); ++i) {
    const Pairing& pairing = difference.pairings[i];
    json& row =
        rows.emplace_back(pairing_row(row_of(output, 2 + pairing.opponent), pairing, "difference"));
    row["a"] = a.pairings[i].share.mean;
    row["b"] = b.pairings[i].share.mean;
  }
  const char* stronger = verdict == Verdict::a ? "a" : "b";
  json document{{"a", row_of(output, 0)},
                {"b", row_of(output, 1)},
                {"difference", aps_of(difference)},
                {"margin", or_null(difference.aps.margin)},
                {"verdict", verdict == Verdict::unclear ? "unclear" : stronger},
                {"opponents", rows},
                {"left_out", left_out_of(output, difference, 2)},
                {"played", output.run_log.played},
                {"reused", output.run_log.reused}};
  document["a"]["aps"] = aps_of(a);
  document["b"]["aps"] = aps_of(b);
  return with_failures(with_completion(document, difference.completion), output.run_log);
}

json json_of(const Output& output, const League& league) {
  json standings = json::array();
  json pairings = json::array();
  for (const Standing& standing : league.standings) {
    json& row = standings.emplace_back(row_of(output, standing.competitor));
    row.update({{"rank", league.completion.is_complete() ? json(standing.rank) : json()},
                {"aps", standing.summary.aps.mean},
                {"margin", or_null(standing.summary.aps.margin)},
                {"battles", standing.battles},
                {"wins", standing.wins},
                {"feedback", feedback_json(standing.feedback, league.median, output.run_log)}});
    for (const Pairing& pairing : standing.summary.pairings) {
      const json names{{"name", row["name"]},
                       {"opponent", output.run_log.competitors[pairing.opponent].name}};
      pairings.push_back(pairing_row(names, pairing, "share"));
    }
  }
  json unranked = json::array();
  for (const std::size_t place : league.unranked) {
    const CompetitorLog& log = output.run_log.competitors[place];
    unranked.push_back({{"name", log.name}, {"reason", why_unranked(log)}});
  }
  const json document{{"standings", standings},
                      {"unranked", unranked},
                      {"pairings", pairings},
                      {"median", rates_json(league.median)},
                      {"played", output.run_log.played},
                      {"reused", output.run_log.reused}};
  return with_failures(with_completion(document, league.completion), output.run_log);
}

json json_of(const Output& /*output*/, const Checkup& entries) {
  json rows = json::array();
  for (const auto& [name, path, diagnosis] : entries) {
    rows.push_back({{"name", name},
                    {"path", path.empty() ? json() : json(path.string())},
                    {"verdict", health_name(diagnosis.health).key},
                    {"reason", diagnosis.reason},
                    {"details", diagnosis.details}});
  }
  return {{"entries", rows}};
}

json json_of(const Output& /*output*/, const Benchmark& bench) {
  return {{"turns", bench.turns},
          {"turns_per_second", bench.turns_per_second},
          {"think_mean_us", bench.think_mean_us},
          {"think_p99_us", bench.think_p99_us},
          {"peak_memory_mib", or_null(bench.peak_memory_mib)},
          {"hash", fmt::format("{:016x}", bench.hash)}};
}

json json_of(const Output& /*output*/, const Roster& roster) {
  json rows = json::array();
  for (const auto& [name, description, directories, files] : roster) {
    json& row = rows.emplace_back(json{{"name", name}, {"description", description}});
    for (const auto& directory : directories) row["directories"].push_back(directory.string());
    for (const auto& [file, is_program] : files)
      row["files"].push_back({{"path", file.string()}, {"is_program", is_program}});
  }
  return {{"bots", rows}};
}

json json_of(const Output& /*output*/, const WrittenPage& page) {
  return {{"file", page.file},
          {"rounds", page.rounds},
          {"turns", page.turns},
          {"warnings", page.warnings}};
}

}  // namespace

std::string as_json(const Output& output, bool interrupted) {
  json document =
      std::visit([&](const auto& findings) { return json_of(output, findings); }, output.findings);
  if (!std::holds_alternative<WrittenPage>(output.findings) &&
      !std::holds_alternative<Checkup>(output.findings))
    add_warnings(document, output.run_log);
  if (interrupted) document["interrupted"] = true;
  // A name may come from a path, which need not be UTF-8. Writing only ASCII also keeps control
  // characters in a name away from the terminal.
  return document.dump(2, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace) + '\n';
}

}  // namespace epicycle::arena
