#include "arena/tournament/battle_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <system_error>

#include "arena/recording/observer_feed.hpp"
#include "arena/recording/writer.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/tournament/fingerprint.hpp"
#include "arena/tournament/line_up.hpp"
#include "arena/tournament/official_battle.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

BattleResult battle_in_arena(const Setup& setup, std::span<const Competitor> line_up,
                             const MessageSink& record, const hosting::HostOptions& host_options,
                             const std::function<void()>& on_round) {
  std::vector<Side> sides = make_sides(line_up, setup, host_options);
  const ObserverFeed feed(participants_of(sides), record);
  const auto observer = [&](const World& world) {
    if (record) feed(world);
    if (world.round_over && on_round) on_round();
  };
  BattleResult result = run_battle(setup, sides, observer, host_options.stop);
  if (record && result.rounds < setup.rounds) record(protocol::observer::encode_game_aborted());
  return result;
}

BattleResult battle_on_server(const Setup& setup, std::span<const Competitor> line_up,
                              const MessageSink& record, const hosting::HostOptions& host_options) {
  std::vector<hosting::LaunchSpec> specs(line_up.size());
  std::ranges::transform(line_up, specs.begin(), launch_spec_of);
  return run_official_battle(setup, specs, record, host_options);
}

/// Returns a bot's name in a form that every system accepts in a file name.
std::string file_word(std::string name) {
  constexpr std::size_t longest = 30;
  name.resize(std::min(name.size(), longest));
  std::ranges::replace_if(
      name, [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; }, '_');
  return name;
}

}  // namespace

BattleRunner::BattleRunner(std::vector<Competitor> competitors, RunnerOptions runner_options,
                           hosting::HostOptions host_options)
    : competitors_(std::move(competitors)),
      options_(std::move(runner_options)),
      host_options_(std::move(host_options)) {
  for (const Competitor& competitor : competitors_) {
    start_failures_.push_back(competitor.fault.empty() ? ""
                                                       : "cannot be started: " + competitor.fault);
    // This throws for a bot that the official server cannot run, which is better found now than
    // after an hour of battles.
    if (options_.is_official && competitor.fault.empty()) launch_spec_of(competitor);
  }
  const std::filesystem::path& folder = options_.recording_folder;
  if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder)) {
    throw UsageError(folder.string() + " is a file; here --record takes a folder");
  }
  if (!options_.results.empty()) {
    cache_.emplace(options_.results, options_.setup, options_.is_official, competitors_);
  }
  if (!folder.empty()) std::filesystem::create_directories(folder);
}

BattleOutcome BattleRunner::play(const BattleRequest& request,
                                 const std::function<void()>& on_round) {
  std::optional<BattleOutcome> outcome = known_outcome(request);
  if (!outcome) outcome = play_anew(request, on_round);
  keep(request, *outcome);
  return *outcome;
}

BattleOutcome BattleRunner::play_with_those_present(const BattleRequest& request,
                                                    const std::function<void()>& on_round) {
  BattleRequest present = request;
  BattleOutcome outcome = play(present, on_round);
  while (outcome.result.rounds == 0 && !must_stop() &&
         std::erase_if(present.line_up,
                       [this](std::size_t each) { return failed_to_start(each); }) > 0) {
    outcome = present.line_up.size() < 2 ? unplayed(present.line_up) : play(present, on_round);
  }
  std::vector<SideResult> sides = unplayed(request.line_up).result.sides;
  for (std::size_t side = 0, played = 0; played < present.line_up.size(); ++side) {
    if (request.line_up[side] == present.line_up[played])
      sides[side] = outcome.result.sides[played++];
  }
  outcome.result.sides = std::move(sides);
  return outcome;
}

bool BattleRunner::failed_to_start(std::size_t competitor) const {
  const std::scoped_lock lock(mutex_);
  return !start_failures_[competitor].empty();
}

std::vector<LineUp> BattleRunner::stored_line_ups() const {
  const std::scoped_lock lock(mutex_);
  return cache_ ? cache_->line_ups() : std::vector<LineUp>{};
}

bool BattleRunner::has_result(const BattleRequest& request) const {
  const std::optional<BattleOutcome> outcome = known_outcome(request);
  return outcome && outcome->result.rounds > 0;
}

RunLog BattleRunner::run_log() const {
  const std::scoped_lock lock(mutex_);
  RunLog run_log{.errors = errors_};
  for (std::size_t place = 0; place < competitors_.size(); ++place) {
    run_log.competitors.push_back(
        {competitors_[place].name, unplayed({place}).result.sides[0].status});
  }
  for (const auto& [key, outcome] : outcomes_) {
    ++(outcome.is_reused ? run_log.reused : run_log.played);
    for (std::size_t side = 0; side < key.first.size(); ++side) {
      CompetitorLog& competitor_log = run_log.competitors[key.first[side]];
      competitor_log.status += outcome.result.sides[side].status;
      competitor_log.turns += outcome.result.turns;
    }
  }
  return run_log;
}

std::optional<BattleOutcome> BattleRunner::known_outcome(const BattleRequest& request) const {
  const std::scoped_lock lock(mutex_);
  if (cache_) {
    const auto found = outcomes_.find({request.line_up, request.number});
    if (found != outcomes_.end()) return found->second;
    if (auto outcome = cache_->find(request.line_up, request.number)) return outcome;
  }
  const auto has_failed = [this](std::size_t each) { return failed_to_start(each); };
  if (must_stop() || std::ranges::any_of(request.line_up, has_failed))
    return unplayed(request.line_up);
  return std::nullopt;
}

BattleOutcome BattleRunner::unplayed(const LineUp& line_up) const {
  const std::scoped_lock lock(mutex_);
  BattleOutcome outcome;
  for (const std::size_t place : line_up) {
    outcome.result.sides.push_back(
        {competitors_[place].name,
         {},
         {.failure = start_failures_[place], .failed_to_start = failed_to_start(place)}});
  }
  return outcome;
}

BattleOutcome BattleRunner::play_anew(const BattleRequest& request,
                                      const std::function<void()>& on_round) try {
  std::vector<Competitor> line_up;
  for (const std::size_t place : request.line_up) line_up.push_back(competitors_[place]);
  const DescriptorBudget::Claim claim(descriptors_, line_up, options_.is_official);
  // While this battle waited for descriptors, the user may have asked to stop, or one of its bots
  // may have failed to start.
  if (const std::optional<BattleOutcome> known = known_outcome(request)) return *known;
  Setup setup = options_.setup;
  setup.seed = request.seed;

  BattleOutcome outcome{.recording = recording_of(request)};
  std::optional<RecordingWriter> recording;
  MessageSink record;
  if (!outcome.recording.empty())
    record = std::bind_front(&RecordingWriter::write, &recording.emplace(outcome.recording));
  outcome.result = options_.is_official
                       ? battle_on_server(setup, line_up, record, host_options_)
                       : battle_in_arena(setup, line_up, record, host_options_, on_round);
  if (!outcome.result.server_failure.empty()) note_error(outcome.result.server_failure);
  bool is_recorded = false;
  try {
    is_recorded = recording && recording->close();
  } catch (const std::system_error& error) {
    note_error(error.what());
  }
  outcome.recording =
      is_recorded ? std::filesystem::absolute(outcome.recording).lexically_normal() : "";
  return outcome;
} catch (const std::runtime_error& error) {
  const std::scoped_lock lock(mutex_);
  if (outcomes_.empty()) throw;
  // The error is not thrown on, so that the battles that did finish are still reported.
  note_error(error.what());
  has_given_up_ = true;
  return unplayed(request.line_up);
}

void BattleRunner::keep(const BattleRequest& request, const BattleOutcome& outcome) {
  const std::scoped_lock lock(mutex_);
  for (std::size_t side = 0; side < request.line_up.size(); ++side) {
    const RunStatus& status = outcome.result.sides[side].status;
    if (status.failed_to_start) start_failures_[request.line_up[side]] = status.failure;
  }
  if (outcome.result.rounds < options_.setup.rounds) return;
  const bool is_new = outcomes_.try_emplace({request.line_up, request.number}, outcome).second;
  try {
    if (cache_ && is_new && !outcome.is_reused)
      cache_->add(request.line_up, request.number, outcome);
  } catch (const std::system_error& error) {
    note_error(error.what());
    has_given_up_ = true;
  }
}

std::filesystem::path BattleRunner::recording_of(const BattleRequest& request) const {
  if (options_.recording_folder.empty()) return options_.recording_file;
  // The hash gives different file names to battles of the same bots with another setup, or after a
  // bot has changed.
  const Setup& setup = options_.setup;
  std::uint64_t hash = hash_of(fmt::format(
      "{} {} {} {} {} {} {} {}", request.seed, setup.game_type, setup.rounds, setup.field.width,
      setup.field.height, setup.server.version, setup.turn_timeout_us, options_.is_official));
  for (const std::size_t place : request.line_up) {
    hash = hash_of(competitors_[place].name + fingerprint_of(competitors_[place]), hash);
  }
  const auto word = [&](std::size_t side) {
    return file_word(competitors_[request.line_up[side]].name);
  };
  return options_.recording_folder / fmt::format("{}-{}-{}-{:08x}.battle.gz", word(0),
                                                 request.line_up.size() == 2 ? word(1) : "melee",
                                                 request.number, hash >> 32);
}

void BattleRunner::note_error(const std::string& error) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(errors_, error) == 0) errors_.push_back(error);
}

}  // namespace epicycle::arena
