#include "arena/tournament/battle_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <system_error>
#include <thread>

#include "arena/recording/writer.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/tournament/fingerprint.hpp"
#include "arena/tournament/line_up.hpp"
#include "arena/tournament/official_battle.hpp"

namespace epicycle::arena {
namespace {

/// A bot that has played in this run is launched no more once it has failed to start this many
/// battles in a row.
constexpr int most_abandoned_battles = 3;
constexpr std::chrono::milliseconds pause_between_launches{200};
/// A bot that keeps rewriting its own program would otherwise keep a run from ever ending.
constexpr int most_renewals = 5;

BattleResult battle_in_arena(const Setup& setup, std::span<const Competitor> line_up,
                             const MessageSink& record, const hosting::HostOptions& host_options,
                             const std::function<void()>& on_joined,
                             const std::function<void()>& on_round) {
  std::vector<Side> sides = make_sides(line_up, setup, host_options);
  on_joined();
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
                              const MessageSink& record, const hosting::HostOptions& host_options,
                              const std::function<void()>& on_joined) {
  std::vector<hosting::LaunchSpec> specs(line_up.size());
  std::ranges::transform(line_up, specs.begin(), launch_spec_of);
  return run_official_battle(setup, specs, record, host_options, on_joined);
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
      host_options_(std::move(host_options)),
      histories_(competitors_.size()) {
  for (const Competitor& competitor : competitors_) {
    // This throws for a bot that the official server cannot run, which is better found now than
    // after an hour of battles.
    if (options_.is_official && competitor.fault.empty()) launch_spec_of(competitor);
  }
  look_at(everyone(competitors_.size()), BotWatch::Moment::other);
  if (!options_.results.empty()) {
    cache_.emplace(options_.results, options_.setup, options_.is_official, options_.reuse,
                   competitors_, watch_);
  }
}

BattleOutcome BattleRunner::play(const BattleRequest& request,
                                 const std::function<void()>& on_round) {
  std::optional<BattleOutcome> outcome = known_outcome(request);
  for (int tries = 1; !outcome; ++tries) {
    outcome = play_anew(request, on_round);
    const bool is_last_try = tries == hosting::tries_of_a_launch;
    if (!note_failed_launches(request, outcome->result, is_last_try) || is_last_try) break;
    std::this_thread::sleep_for(tries * pause_between_launches);
    outcome = known_outcome(request);
  }
  keep(request, *outcome);
  return has_changed(request.line_up) ? unplayed(request.line_up) : *outcome;
}

BattleOutcome BattleRunner::play_with_those_present(const BattleRequest& request,
                                                    const std::function<void()>& on_round) {
  BattleOutcome outcome = play(request, on_round);
  std::size_t sides_in_last_try = request.line_up.size();
  while (outcome.result.rounds == 0 && !must_stop()) {
    std::vector<SideResult> all_sides = outcome.result.sides;
    BattleRequest present{{}, request.number, request.seed};
    std::vector<std::size_t> present_sides;
    for (std::size_t side = 0; side < all_sides.size(); ++side) {
      if (all_sides[side].status.failed_to_start) continue;
      present.line_up.push_back(request.line_up[side]);
      present_sides.push_back(side);
    }
    if (present_sides.size() < 2 || present_sides.size() == sides_in_last_try) break;
    sides_in_last_try = present_sides.size();
    outcome = play(present, on_round);
    for (std::size_t i = 0; i < present_sides.size(); ++i)
      all_sides[present_sides[i]] = outcome.result.sides[i];
    outcome.result.sides = std::move(all_sides);
  }
  return outcome;
}

std::optional<BattleOutcome> BattleRunner::reuse(const BattleRequest& request) {
  std::optional<BattleOutcome> outcome = known_outcome(request);
  if (!outcome || outcome->result.rounds == 0) return std::nullopt;
  keep(request, *outcome);
  return outcome;
}

bool BattleRunner::renew_changed_bots() {
  const std::scoped_lock lock(mutex_);
  look_at(everyone(competitors_.size()), BotWatch::Moment::other);
  LineUp changed;
  for (std::size_t place = 0; place < competitors_.size(); ++place) {
    if (!has_changed({place}) || histories_[place].renewals > most_renewals) continue;
    changed.push_back(place);
    renew(place, watch_.changed_file(competitors_[place].hosted_paths(options_.is_official)));
  }
  // A team may have new members now.
  look_at(changed, BotWatch::Moment::other);
  watch_.accept_changes();
  if (cache_ && !changed.empty()) store([&] { cache_->renew(changed); });
  return !changed.empty();
}

void BattleRunner::renew(std::size_t place, const std::filesystem::path& changed_file) {
  Competitor& competitor = competitors_[place];
  History& history = histories_[place];
  history = {.renewals = history.renewals + 1, .changed_file = changed_file};
  drop_battles_of(place);
  competitor = read_again(competitor);
  if (history.renewals > most_renewals) {
    competitor.fault = fmt::format(
        "its program keeps changing ({}); a bot must save what it learns in another kind of file",
        changed_file.string());
  } else if (options_.on_change && history.renewals == 1) {
    options_.on_change(competitor.name, changed_file);
  }
}

void BattleRunner::finish() {
  const std::scoped_lock lock(mutex_);
  if (!cache_) return;
  store([this] { cache_->finish(); });
  if (!cache_->diversion().empty()) note_error(cache_->diversion());
}

bool BattleRunner::is_absent(std::size_t place) const {
  const std::scoped_lock lock(mutex_);
  const History& history = histories_[place];
  const bool has_battle = history.has_played || (cache_ && cache_->has_battle_of(place));
  return !competitors_[place].fault.empty() || (!has_battle && history.abandoned_in_a_row > 0);
}

bool BattleRunner::is_given_up(std::size_t place) const {
  const std::scoped_lock lock(mutex_);
  const History& history = histories_[place];
  return !competitors_[place].fault.empty() ||
         history.abandoned_in_a_row >= (history.has_played ? most_abandoned_battles : 1);
}

void BattleRunner::drop_battles_of(std::size_t place) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(outcomes_, [&](const auto& entry) {
    return std::ranges::count(entry.first.first, place) > 0;
  });
}

bool BattleRunner::has_changed(const LineUp& line_up) const {
  return options_.watches_bots && std::ranges::any_of(line_up, [this](std::size_t place) {
           return !watch_.changed_file(competitors_[place].hosted_paths(options_.is_official))
                       .empty();
         });
}

void BattleRunner::look_at(const LineUp& line_up, BotWatch::Moment moment) {
  if (!options_.watches_bots) return;
  for (const std::size_t place : line_up)
    watch_.look(competitors_[place].hosted_paths(options_.is_official), moment);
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
  RunLog run_log{.errors = errors_, .passed_over = options_.passed_over};
  for (std::size_t place = 0; place < competitors_.size(); ++place) {
    const History& history = histories_[place];
    CompetitorLog& log = run_log.competitors.emplace_back(CompetitorLog::of(competitors_[place]));
    if (is_absent(place)) log.status = unplayed({place}).result.sides[0].status;
    if (!history.abandoned_battles.empty()) log.status.failure = history.launch_failure;
    log.is_given_up = is_given_up(place);
    log.failed_launches = history.failed_launches;
    log.launch_failure = history.launch_failure;
    log.changed_file = history.changed_file;
    log.was_outdated = cache_ && cache_->was_outdated(place);
  }
  for (const auto& [key, outcome] : outcomes_) {
    ++(outcome.is_reused ? run_log.reused : run_log.played);
    for (std::size_t side = 0; side < key.first.size(); ++side)
      run_log.competitors[key.first[side]].add(outcome.result, side);
  }
  return run_log;
}

std::optional<BattleOutcome> BattleRunner::known_outcome(const BattleRequest& request) const {
  const std::scoped_lock lock(mutex_);
  if (has_changed(request.line_up)) return unplayed(request.line_up);
  const auto found = outcomes_.find({request.line_up, request.number});
  if (found != outcomes_.end()) return found->second;
  if (auto outcome = cache_ ? cache_->find(request) : std::nullopt) return outcome;
  const auto cannot_start = [this](std::size_t each) { return is_given_up(each); };
  if (must_stop() || std::ranges::any_of(request.line_up, cannot_start))
    return unplayed(request.line_up);
  return std::nullopt;
}

BattleOutcome BattleRunner::unplayed(const LineUp& line_up) const {
  const std::scoped_lock lock(mutex_);
  BattleOutcome outcome;
  for (const std::size_t place : line_up) {
    const Competitor& competitor = competitors_[place];
    RunStatus& status = outcome.result.sides.emplace_back(SideResult{competitor.name}).status;
    if (!is_given_up(place)) continue;
    status.failed_to_start = true;
    status.failure = competitor.fault.empty() ? histories_[place].launch_failure
                                              : "cannot be started: " + competitor.fault;
  }
  return outcome;
}

BattleResult BattleRunner::fight(const BattleRequest& request, std::span<const Competitor> line_up,
                                 const MessageSink& record, const std::function<void()>& on_round) {
  Setup setup = options_.setup;
  setup.seed = request.seed;
  const auto on_joined = [&] { look_at(request.line_up, BotWatch::Moment::joined); };
  look_at(request.line_up, BotWatch::Moment::launch);
  BattleResult result =
      options_.is_official
          ? battle_on_server(setup, line_up, record, host_options_, on_joined)
          : battle_in_arena(setup, line_up, record, host_options_, on_joined, on_round);
  look_at(request.line_up, BotWatch::Moment::end);
  if (!result.server_failure.empty()) note_error(result.server_failure);
  return result;
}

BattleOutcome BattleRunner::play_anew(const BattleRequest& request,
                                      const std::function<void()>& on_round) try {
  std::vector<Competitor> line_up;
  for (const std::size_t place : request.line_up) line_up.push_back(competitors_[place]);
  const DescriptorBudget::Claim claim(descriptors_, line_up, options_.is_official);
  // While this battle waited for descriptors, the user may have asked to stop, or one of its bots
  // may have failed to start.
  if (const std::optional<BattleOutcome> known = known_outcome(request)) return *known;

  const bool is_one_of_many = !options_.recording_folder.empty();
  std::optional<RecordingWriter> recording;
  if (is_one_of_many) {
    recording.emplace(recording_of(request, ""), os::OutputFile::NewFile::by_draft);
  } else if (!options_.recording_file.empty()) {
    recording.emplace(options_.recording_file);
  }
  std::uint64_t hash = 0;
  const auto record = [&](std::string_view message) {
    recording->write(message);
    hash = hash_of(message, hash);
  };
  BattleOutcome outcome{fight(request, line_up, recording ? record : MessageSink(), on_round)};
  const bool counts =
      outcome.result.rounds == options_.setup.rounds && !has_changed(request.line_up);
  if (!recording || (is_one_of_many && !counts)) return outcome;
  try {
    // A recording in a folder is named after its contents, so that it can replace only its own
    // twin.
    const auto file = is_one_of_many ? recording_of(request, fmt::format("-{:016x}", hash)) : "";
    if (recording->close(file) && is_one_of_many)
      outcome.recording = std::filesystem::absolute(file).lexically_normal();
  } catch (const std::system_error& error) {
    note_error(error.what());
  }
  return outcome;
} catch (const std::runtime_error& error) {
  const std::scoped_lock lock(mutex_);
  if (outcomes_.empty()) throw;
  // The error is not thrown on, so that the battles that did finish are still reported.
  note_error(error.what());
  has_fatal_error_ = true;
  return unplayed(request.line_up);
}

bool BattleRunner::note_failed_launches(const BattleRequest& request, const BattleResult& result,
                                        bool is_last_try) {
  const std::scoped_lock lock(mutex_);
  bool has_failure = false;
  for (std::size_t side = 0; side < request.line_up.size(); ++side) {
    const RunStatus& status = result.sides[side].status;
    const std::size_t place = request.line_up[side];
    if (!status.failed_to_start || is_given_up(place)) continue;
    has_failure = true;
    History& history = histories_[place];
    ++history.failed_launches;
    history.launch_failure = status.failure;
    if (is_last_try && history.abandoned_battles.emplace(request.line_up, request.number).second)
      ++history.abandoned_in_a_row;
  }
  return has_failure;
}

void BattleRunner::keep(const BattleRequest& request, const BattleOutcome& outcome) {
  const std::scoped_lock lock(mutex_);
  if (outcome.result.rounds < options_.setup.rounds || has_changed(request.line_up)) return;
  const BattleKey key{request.line_up, request.number};
  if (!outcomes_.try_emplace(key, outcome).second || outcome.is_reused) return;
  for (const std::size_t place : request.line_up) {
    histories_[place].has_played = true;
    histories_[place].abandoned_in_a_row = 0;
    histories_[place].abandoned_battles.erase(key);
  }
  if (cache_) store([&] { cache_->add(request, outcome); });
}

void BattleRunner::store(const std::function<void()>& write) try {
  write();
} catch (const std::system_error& error) {
  note_error(error.what());
  has_fatal_error_ = true;
}

std::filesystem::path BattleRunner::recording_of(const BattleRequest& request,
                                                 const std::string& suffix) const {
  const auto word = [&](std::size_t side) {
    return file_word(competitors_[request.line_up[side]].name);
  };
  return options_.recording_folder / fmt::format("{}-{}-{}{}.battle.gz", word(0),
                                                 request.line_up.size() == 2 ? word(1) : "melee",
                                                 request.number, suffix);
}

void BattleRunner::note_error(const std::string& error) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(errors_, error) == 0) errors_.push_back(error);
}

}  // namespace epicycle::arena
