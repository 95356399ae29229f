#include "arena/commands/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "arena/commands/progress.hpp"
#include "arena/tournament/descriptor_budget.hpp"
#include "arena/tournament/line_up.hpp"
#include "arena/tournament/parallel.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

/// This opponent soon scans, shoots, rams and kills a bot, so that most event handlers get to run.
constexpr const char* trial_opponent = "rammer";

CheckedEntry entry_that_is_no_bot(const std::filesystem::path& path, const std::string& reason) {
  return {
      path.filename().string(), std::filesystem::absolute(path), {Health::no_bot, "it " + reason}};
}

/// Returns a bot with as many opponents as the game needs.
std::vector<Competitor> trial_line_up(const Competitor& bot, const Options& options) {
  CompetitorReader reader(options.game, {});
  for (std::size_t side = 1; side < options.game.min_sides; ++side) reader.add(trial_opponent);
  std::vector<Competitor> line_up = reader.finish();
  line_up.insert(line_up.begin(), bot);
  check_line_up(line_up, options.game, options.setup.field);
  return line_up;
}

/// Plays each bot, and returns an entry for each whose trial was not cut short by the user.
Checkup check_bots(const std::vector<Competitor>& bots, const Options& options,
                   const hosting::HostOptions& host_options) {
  std::vector<std::optional<Diagnosis>> diagnoses(bots.size());
  DescriptorBudget descriptors;
  Progress progress(bots.size(), "bots", !options.console);
  const auto check = [&](std::size_t place) {
    Diagnosis diagnosis{Health::no_bot, bots[place].fault};
    if (bots[place].fault.empty()) {
      const std::vector<Competitor> line_up = trial_line_up(bots[place], options);
      const DescriptorBudget::Claim claim(descriptors, line_up, /*is_official=*/false);
      diagnosis = diagnose(play_trial(options.setup, line_up, host_options), options.setup);
    }
    diagnoses[place] = host_options.stop ? std::nullopt : std::optional(diagnosis);
  };
  run_in_parallel(0, bots.size(), options.threads, [&](std::size_t place) {
    check(place);
    progress.advance();
    return !host_options.stop;
  });
  // A bot may have been slow only because others were starting beside it, so it plays again alone.
  for (std::size_t place = 0; place < bots.size() && bots.size() > 1 && options.threads > 1;
       ++place) {
    const std::optional<Diagnosis>& diagnosis = diagnoses[place];
    if (diagnosis && diagnosis->health == Health::slow && !host_options.stop) check(place);
  }
  Checkup entries;
  for (std::size_t place = 0; place < bots.size(); ++place) {
    if (const std::optional<Diagnosis>& diagnosis = diagnoses[place]) {
      entries.push_back(
          {CompetitorLog::of(bots[place]).shown_name, bots[place].directory, *diagnosis});
    }
  }
  return entries;
}

}  // namespace

Output check_command(const Options& options, hosting::HostOptions host_options) {
  CompetitorReader reader(options.game, options.assignments);
  Checkup others;
  for (const std::string& bot : options.bots) {
    try {
      reader.add(bot, CompetitorReader::Unreadable::enter);
    } catch (const UsageError&) {
      // A file that is named in place of a bot, such as an archive, is an entry with a problem.
      if (!std::filesystem::is_regular_file(bot)) throw;
      others.push_back(entry_that_is_no_bot(bot, hosting::why_not_a_bot(bot)));
    }
  }
  for (const std::string& warning : reader.warnings()) print_error(warning);
  for (const auto& [path, reason] : reader.passed_over())
    others.push_back(entry_that_is_no_bot(path, reason));

  // The results say which bots are slow.
  host_options.on_slow = {};
  Checkup entries = check_bots(reader.finish(), options, host_options);
  entries.insert(entries.end(), others.begin(), others.end());

  RunLog run_log;
  const auto problems = std::ranges::count_if(
      entries, [](const CheckedEntry& entry) { return entry.diagnosis.health != Health::plays; });
  if (problems > 0) {
    run_log.errors.push_back(
        fmt::format("entries with a problem: {} of {}", problems, entries.size()));
  }
  return {entries, run_log};
}

}  // namespace epicycle::arena
