#include "arena/tournament/results_cache.hpp"

#include <algorithm>
#include <numeric>

#include "api/protocol/text.hpp"
#include "arena/tournament/fingerprint.hpp"

namespace epicycle::arena {
namespace {

LineUp sorted(LineUp line_up) {
  std::ranges::sort(line_up);
  return line_up;
}

/// Returns whether a stored name stands for `name`. A name that comes from a path need not be
/// UTF-8, and JSON stores it with its bad bytes replaced.
bool is_same_name(const std::string& stored, const std::string& name) {
  return stored == name || (stored.find("\uFFFD") != std::string::npos &&
                            protocol::printable(stored) == protocol::printable(name));
}

/// Returns the fingerprint that a bot had before it first wrote to its directory, according to the
/// latest battle that left its files as `now`. It is `now` itself if there is no such battle.
std::string original_fingerprint(const std::string& now, std::span<const StoredBattle> battles) {
  for (std::size_t index = battles.size(); index-- > 0;) {
    const StoredBattle& battle = battles[index];
    for (std::size_t side = 0; side < battle.left_as.size(); ++side) {
      // Release 0.1 took every change during a battle for the bot's own, even one to its source.
      if (battle.left_as[side] == now && have_same_code(now, battle.fingerprints[side]))
        return battle.fingerprints[side];
    }
  }
  return now;
}

bool has_failure(const BattleResult& result) {
  return std::ranges::any_of(result.sides,
                             [](const SideResult& side) { return !side.status.failure.empty(); });
}

}  // namespace

LineUp everyone(std::size_t count) {
  LineUp line_up(count);
  std::iota(line_up.begin(), line_up.end(), 0);
  return line_up;
}

ResultsCache::ResultsCache(const std::filesystem::path& file, const Setup& setup, bool is_official,
                           Reuse reuse, std::span<const Competitor> competitors, BotWatch& watch)
    : file_(file, setup, is_official),
      learning_log_(file),
      seed_(setup.seed),
      is_official_(is_official),
      reuse_(reuse),
      competitors_(competitors),
      watch_(watch),
      fingerprints_(competitors.size()),
      left_as_(competitors.size()) {
  for (std::size_t place = 0; place < competitors.size(); ++place) {
    identify(place);
    const Competitor& competitor = competitors[place];
    if (competitor.directory.empty()) continue;
    const BotSnapshot files = watch_.snapshot(competitor.directories());
    fingerprints_[place] =
        learning_log_.fingerprint_of(competitor.directory, files).value_or(fingerprints_[place]);
  }
  match_battles();
  log_files(everyone(competitors.size()), /*is_playing=*/true);
  for (std::size_t place = 0; place < competitors.size(); ++place) {
    bool is_named = false;
    bool is_current = false;
    for (const StoredBattle& battle : file_.battles()) {
      for (std::size_t side = 0; side < battle.fingerprints.size(); ++side) {
        is_named = is_named || battle.result.sides[side].name == competitors[place].name;
        is_current = is_current || battle.fingerprints[side] == fingerprints_[place];
      }
    }
    was_outdated_.push_back(is_named && !is_current && competitors[place].fault.empty());
  }
}

std::optional<BattleOutcome> ResultsCache::find(const BattleRequest& request) const {
  const LineUp& line_up = request.line_up;
  const auto battles = stored_.find(sorted(line_up));
  if (battles == stored_.end() || !battles->second.contains(request.number)) return std::nullopt;
  const std::vector<Match>& matches = battles->second.at(request.number);
  const auto match = std::ranges::find_if(matches, [&](const Match& each) {
    return reuse_ == Reuse::any_start ||
           (each.battle->start_seed == request.seed && each.line_up == line_up);
  });
  if (match == matches.end()) return std::nullopt;
  auto [battle, places] = *match;
  BattleOutcome outcome{battle->result, battle->recording, true};
  for (std::size_t side = 0; side < line_up.size(); ++side) {
    const auto stored = std::ranges::find(places, line_up[side]);
    outcome.result.sides[side] =
        battle->result.sides[static_cast<std::size_t>(stored - places.begin())];
    outcome.result.sides[side].name = competitors_[line_up[side]].name;
    // A competitor may be on several sides, and each of them is used once.
    *stored = competitors_.size();
  }
  return outcome;
}

void ResultsCache::add(const BattleRequest& request, const BattleOutcome& outcome) {
  const LineUp& line_up = request.line_up;
  StoredBattle battle{.seed = seed_,
                      .number = request.number,
                      .start_seed = request.seed,
                      .result = outcome.result,
                      .recording = outcome.recording};
  for (const std::size_t place : line_up) {
    const auto paths = competitors_[place].hosted_paths(is_official_);
    if (!watch_.snapshot(paths).written.empty()) {
      left_as_[place] = fingerprint_of(competitors_[place], is_official_);
      // A program that was replaced just before that must not pass for the bot's own writing.
      watch_.look(paths);
    }
    if (!watch_.changed_file(paths).empty()) return;
    battle.fingerprints.push_back(fingerprints_[place]);
    battle.left_as.push_back(left_as_[place]);
  }
  note(line_up);
  file_.append(battle);
  log_files(line_up, /*is_playing=*/true);
}

void ResultsCache::renew(const LineUp& changed) {
  for (const std::size_t place : changed) identify(place);
  match_battles();
  log_files(changed, /*is_playing=*/true);
}

void ResultsCache::finish() {
  file_.restore();
  log_files(everyone(competitors_.size()), /*is_playing=*/false);
}

void ResultsCache::identify(std::size_t place) {
  left_as_[place] = fingerprint_of(competitors_[place], is_official_);
  fingerprints_[place] = original_fingerprint(left_as_[place], file_.battles());
}

std::optional<std::size_t> ResultsCache::competitor_of(const StoredBattle& battle, std::size_t side,
                                                       bool may_be_renamed) const {
  std::optional<std::size_t> renamed;
  for (std::size_t place = 0; place < competitors_.size(); ++place) {
    const Competitor& competitor = competitors_[place];
    if (fingerprints_[place] != battle.fingerprints[side] || !competitor.fault.empty()) continue;
    if (is_same_name(battle.result.sides[side].name, competitor.name)) return place;
    // A directory with the same files is the same bot, although its name changes when another bot
    // of that name comes or goes. Any other bot plays the same battle from the same start, as when
    // the baseline `epicycle` is called `epicycle (2)` beside a candidate from `--set`.
    const bool is_same_bot = !competitor.directory.empty() || reuse_ == Reuse::same_start;
    if (may_be_renamed && !renamed && is_same_bot) renamed = place;
  }
  return renamed;
}

void ResultsCache::match_battles() {
  for (auto& [line_up, battles] : stored_) battles.clear();
  has_battle_.assign(competitors_.size(), false);
  // A battle that was played under today's names comes before one that was played under others.
  for (const bool may_be_renamed : {false, true}) {
    for (const StoredBattle& battle : file_.battles()) {
      if (battle.seed != seed_) continue;
      LineUp line_up;
      std::map<std::size_t, std::string> stored_names;
      for (std::size_t side = 0; side < battle.fingerprints.size(); ++side) {
        const std::optional<std::size_t> place = competitor_of(battle, side, may_be_renamed);
        const std::string& name = battle.result.sides[side].name;
        if (place && stored_names.try_emplace(*place, name).first->second == name)
          line_up.push_back(*place);
      }
      if (line_up.size() != battle.fingerprints.size()) continue;
      note(line_up);
      if (has_failure(battle.result)) continue;
      stored_[sorted(line_up)][battle.number].push_back({&battle, line_up});
      for (const std::size_t place : line_up) has_battle_[place] = true;
    }
  }
}

void ResultsCache::note(const LineUp& line_up) {
  if (stored_.try_emplace(sorted(line_up)).second) line_ups_.push_back(line_up);
}

void ResultsCache::log_files(const LineUp& places, bool is_playing) {
  for (const std::size_t place : places) {
    const Competitor& competitor = competitors_[place];
    const auto paths = competitor.directories();
    const BotSnapshot files = watch_.snapshot(paths);
    if (paths.empty() || !competitor.fault.empty() || !watch_.changed_file(paths).empty()) continue;
    learning_log_.note(competitor.directory, fingerprints_[place], files, is_playing);
  }
  learning_log_.save();
}

}  // namespace epicycle::arena
