#include "arena/tournament/organiser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <system_error>

#include "arena/recording/narrator.hpp"
#include "arena/recording/recording.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/simulator/usage_error.hpp"
#include "arena/tournament/fingerprint.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {
namespace {

BattleResult battle_in_arena(const Setup& setup, std::span<const Contender> line_up,
                             const Narrator::Listener& record, const remote::Hosting& hosting,
                             const std::function<void()>& on_round) {
  std::vector<Side> sides = make_sides(line_up, setup, hosting);
  const Narrator narrate(participants_of(sides), record);
  const auto observer = [&](const World& world) {
    if (record) narrate(world);
    if (world.round_over && on_round) on_round();
  };
  BattleResult result = run_battle(setup, sides, observer, hosting.stop);
  if (record && result.rounds < setup.rounds) record(protocol::observer::encode_game_aborted());
  return result;
}

BattleResult battle_on_server(const Setup& setup, std::span<const Contender> line_up,
                              const Narrator::Listener& record, const remote::Hosting& hosting) {
  std::vector<remote::Entrant> entrants(line_up.size());
  std::ranges::transform(line_up, entrants.begin(), as_entrant);
  return remote::run_official_battle(setup, entrants, record, hosting);
}

/// As much of a name as every system takes in the name of a file.
std::string file_word(std::string name) {
  constexpr std::size_t longest = 30;
  name.resize(std::min(name.size(), longest));
  std::ranges::replace_if(
      name, [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; }, '_');
  return name;
}

}  // namespace

Organiser::Organiser(std::vector<Contender> contenders, Arrangements arrangements,
                     remote::Hosting hosting)
    : contenders_(std::move(contenders)),
      arrangements_(std::move(arrangements)),
      hosting_(std::move(hosting)) {
  for (const Contender& contender : contenders_) {
    absences_.push_back(contender.fault.empty() ? "" : "cannot be started: " + contender.fault);
    // Better now than after an hour of battles.
    if (arrangements_.is_official && contender.fault.empty()) as_entrant(contender);
  }
  const std::filesystem::path& folder = arrangements_.recording_folder;
  if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder)) {
    throw UsageError(folder.string() + " is a file; here --record takes a folder");
  }
  if (!arrangements_.results.empty()) {
    archive_.emplace(arrangements_.results, arrangements_.setup, arrangements_.is_official,
                     contenders_);
  }
  if (!folder.empty()) std::filesystem::create_directories(folder);
}

Bout Organiser::play(const Fixture& fixture, const std::function<void()>& on_round) {
  std::optional<Bout> bout = recall(fixture);
  if (!bout) bout = stage(fixture, on_round);
  keep(fixture, *bout);
  return *bout;
}

Bout Organiser::play_with_those_present(const Fixture& fixture,
                                        const std::function<void()>& on_round) {
  Fixture present = fixture;
  Bout bout = play(present, on_round);
  while (bout.result.rounds == 0 && !must_stop() &&
         std::erase_if(present.line_up, [this](std::size_t each) { return is_absent(each); }) > 0) {
    bout = present.line_up.size() < 2 ? unplayed(present.line_up) : play(present, on_round);
  }
  std::vector<SideResult> sides = unplayed(fixture.line_up).result.sides;
  for (std::size_t side = 0, played = 0; played < present.line_up.size(); ++side) {
    if (fixture.line_up[side] == present.line_up[played]) sides[side] = bout.result.sides[played++];
  }
  bout.result.sides = std::move(sides);
  return bout;
}

bool Organiser::is_absent(std::size_t contender) const {
  const std::scoped_lock lock(mutex_);
  return !absences_[contender].empty();
}

std::vector<LineUp> Organiser::stored_line_ups() const {
  const std::scoped_lock lock(mutex_);
  return archive_ ? archive_->line_ups() : std::vector<LineUp>{};
}

bool Organiser::has_result(const Fixture& fixture) const {
  const std::optional<Bout> bout = recall(fixture);
  return bout && bout->result.rounds > 0;
}

Account Organiser::account() const {
  const std::scoped_lock lock(mutex_);
  Account account{.errors = errors_};
  for (std::size_t place = 0; place < contenders_.size(); ++place) {
    account.tallies.push_back({contenders_[place].name, unplayed({place}).result.sides[0].conduct});
  }
  for (const auto& [key, bout] : bouts_) {
    ++(bout.is_reused ? account.reused : account.played);
    for (std::size_t side = 0; side < key.first.size(); ++side) {
      Tally& tally = account.tallies[key.first[side]];
      tally.conduct += bout.result.sides[side].conduct;
      tally.turns += bout.result.turns;
    }
  }
  return account;
}

std::optional<Bout> Organiser::recall(const Fixture& fixture) const {
  const std::scoped_lock lock(mutex_);
  if (archive_) {
    const auto found = bouts_.find({fixture.line_up, fixture.number});
    if (found != bouts_.end()) return found->second;
    if (auto bout = archive_->find(fixture.line_up, fixture.number)) return bout;
  }
  const auto absent = [this](std::size_t each) { return is_absent(each); };
  if (must_stop() || std::ranges::any_of(fixture.line_up, absent)) return unplayed(fixture.line_up);
  return std::nullopt;
}

Bout Organiser::unplayed(const LineUp& line_up) const {
  const std::scoped_lock lock(mutex_);
  Bout bout;
  for (const std::size_t place : line_up) {
    bout.result.sides.push_back({contenders_[place].name,
                                 {},
                                 {.failure = absences_[place], .is_absent = is_absent(place)}});
  }
  return bout;
}

Bout Organiser::stage(const Fixture& fixture, const std::function<void()>& on_round) try {
  std::vector<Contender> line_up;
  for (const std::size_t place : fixture.line_up) line_up.push_back(contenders_[place]);
  const DescriptorBudget::Claim claim(descriptors_, line_up, arrangements_.is_official);
  // While this battle waited, the user may have stopped us, or a bot may have proved absent.
  if (const std::optional<Bout> known = recall(fixture)) return *known;
  Setup setup = arrangements_.setup;
  setup.seed = fixture.seed;

  Bout bout{.recording = recording_of(fixture)};
  std::optional<Recording> recording;
  Narrator::Listener record;
  if (!bout.recording.empty())
    record = std::bind_front(&Recording::write, &recording.emplace(bout.recording));
  bout.result = arrangements_.is_official
                    ? battle_on_server(setup, line_up, record, hosting_)
                    : battle_in_arena(setup, line_up, record, hosting_, on_round);
  if (!bout.result.server_failure.empty()) note_error(bout.result.server_failure);
  bool is_recorded = false;
  try {
    is_recorded = recording && recording->close();
  } catch (const std::system_error& error) {
    note_error(error.what());
  }
  bout.recording = is_recorded ? std::filesystem::absolute(bout.recording).lexically_normal() : "";
  return bout;
} catch (const std::runtime_error& error) {
  const std::scoped_lock lock(mutex_);
  if (bouts_.empty()) throw;
  // The battles that were finished are still to be reported.
  note_error(error.what());
  has_given_up_ = true;
  return unplayed(fixture.line_up);
}

void Organiser::keep(const Fixture& fixture, const Bout& bout) {
  const std::scoped_lock lock(mutex_);
  for (std::size_t side = 0; side < fixture.line_up.size(); ++side) {
    const Conduct& conduct = bout.result.sides[side].conduct;
    if (conduct.is_absent) absences_[fixture.line_up[side]] = conduct.failure;
  }
  if (bout.result.rounds < arrangements_.setup.rounds) return;
  const bool is_new = bouts_.try_emplace({fixture.line_up, fixture.number}, bout).second;
  try {
    if (archive_ && is_new && !bout.is_reused) archive_->add(fixture.line_up, fixture.number, bout);
  } catch (const std::system_error& error) {
    note_error(error.what());
    has_given_up_ = true;
  }
}

std::filesystem::path Organiser::recording_of(const Fixture& fixture) const {
  if (arrangements_.recording_folder.empty()) return arrangements_.recording_file;
  // The hash keeps apart what the names do not: other terms, and a bot that has changed.
  const Setup& setup = arrangements_.setup;
  std::uint64_t hash = hash_of(fmt::format(
      "{} {} {} {} {} {} {} {}", fixture.seed, setup.game_type, setup.rounds, setup.field.width,
      setup.field.height, setup.server.version, setup.turn_timeout_us, arrangements_.is_official));
  for (const std::size_t place : fixture.line_up) {
    hash = hash_of(contenders_[place].name + fingerprint_of(contenders_[place]), hash);
  }
  const auto word = [&](std::size_t side) {
    return file_word(contenders_[fixture.line_up[side]].name);
  };
  return arrangements_.recording_folder /
         fmt::format("{}-{}-{}-{:08x}.battle.gz", word(0),
                     fixture.line_up.size() == 2 ? word(1) : "melee", fixture.number, hash >> 32);
}

void Organiser::note_error(const std::string& error) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(errors_, error) == 0) errors_.push_back(error);
}

}  // namespace epicycle::arena
