#include "arena/tournament/results_cache.hpp"

#include <algorithm>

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

/// Returns the fingerprint under which a competitor's battles are stored. A bot that changed its
/// own files during a battle, by compiling itself or saving what it learned, keeps its earlier
/// fingerprint.
std::string known_fingerprint(const Competitor& competitor, std::span<const StoredBattle> battles) {
  std::string now = fingerprint_of(competitor);
  for (std::size_t index = battles.size(); index-- > 0;) {
    const StoredBattle& battle = battles[index];
    for (std::size_t side = 0; side < battle.left_as.size(); ++side) {
      if (battle.left_as[side] == now && have_same_code(now, battle.fingerprints[side]) &&
          is_same_name(battle.result.sides[side].name, competitor.name)) {
        return battle.fingerprints[side];
      }
    }
  }
  return now;
}

}  // namespace

ResultsCache::ResultsCache(const std::filesystem::path& file, const Setup& setup, bool is_official,
                           std::span<const Competitor> competitors)
    : file_(file, setup, is_official), seed_(setup.seed), competitors_(competitors) {
  for (const Competitor& competitor : competitors) {
    fingerprints_.push_back(known_fingerprint(competitor, file_.battles()));
  }
  for (const StoredBattle& battle : file_.battles()) {
    LineUp line_up;
    for (std::size_t side = 0; side < battle.fingerprints.size(); ++side) {
      for (std::size_t place = 0; place < competitors.size(); ++place) {
        if (fingerprints_[place] == battle.fingerprints[side] &&
            is_same_name(battle.result.sides[side].name, competitors[place].name)) {
          line_up.push_back(place);
        }
      }
    }
    if (battle.seed != seed_ || line_up.size() != battle.fingerprints.size()) continue;
    note(line_up);
    stored_[sorted(line_up)].try_emplace(battle.number, &battle);
  }
}

std::optional<BattleOutcome> ResultsCache::find(const LineUp& line_up, int number) const {
  const auto battles = stored_.find(sorted(line_up));
  if (battles == stored_.end() || !battles->second.contains(number)) return std::nullopt;
  const StoredBattle& battle = *battles->second.at(number);
  BattleOutcome outcome{battle.result, battle.recording, true};
  std::vector<SideResult>& sides = outcome.result.sides;
  for (auto side = sides.begin(); const std::size_t place : line_up) {
    std::iter_swap(side, std::find_if(side, sides.end(), [&](const SideResult& stored) {
                     return is_same_name(stored.name, competitors_[place].name);
                   }));
    ++side;
  }
  return outcome;
}

void ResultsCache::add(const LineUp& line_up, int number, const BattleOutcome& outcome) {
  StoredBattle battle{
      .seed = seed_, .number = number, .result = outcome.result, .recording = outcome.recording};
  for (const std::size_t place : line_up) {
    battle.fingerprints.push_back(fingerprints_[place]);
    battle.left_as.push_back(fingerprint_of(competitors_[place]));
  }
  note(line_up);
  file_.append(battle);
}

void ResultsCache::note(const LineUp& line_up) {
  if (stored_.try_emplace(sorted(line_up)).second) line_ups_.push_back(line_up);
}

}  // namespace epicycle::arena
