// Finds the battles in a `--results` file that can be reused, so that a command plays only what
// is missing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "arena/tournament/competitor.hpp"
#include "arena/tournament/learning_log.hpp"
#include "arena/tournament/results_file.hpp"

namespace epicycle::arena {

/// The competitors of one battle, as indices into the command's list of competitors.
using LineUp = std::vector<std::size_t>;

/// Returns the line-up of all of `count` competitors.
LineUp everyone(std::size_t count);

/// One battle that a command asks for.
struct BattleRequest {
  LineUp line_up{};
  /// The number of this battle among those of the same line-up, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// The result of a battle, with the path of its recording if there is one, and whether it came from
/// the results file.
struct BattleOutcome {
  BattleResult result{};
  std::filesystem::path recording{};
  bool is_reused = false;
};

/// The battles of a results file that are still valid: those that were played with this seed, in
/// which no bot failed, and whose competitors have not changed since.
class ResultsCache {
 public:
  /// Which stored battle between the same bots may stand for a request. A comparison pairs the
  /// battles of two bots, so it needs one with the request's own seed and order of sides.
  enum class Reuse { any_start, same_start };

  /// Opens the file, and throws what the constructor of `ResultsFile` throws. `competitors` and
  /// `watch`, which must have looked at them all, must outlive the cache.
  ResultsCache(const std::filesystem::path& file, const Setup& setup, bool is_official, Reuse reuse,
               std::span<const Competitor> competitors, BotWatch& watch);

  /// Returns the stored battle that stands for a request, with its sides in the request's order.
  [[nodiscard]] std::optional<BattleOutcome> find(const BattleRequest& request) const;

  /// Appends a finished battle to the file, unless one of its bots turns out to have changed.
  /// Throws std::system_error if it cannot be written.
  void add(const BattleRequest& request, const BattleOutcome& outcome);

  /// Takes these competitors as they are now, so that their earlier battles are no longer found.
  void renew(const LineUp& changed);

  /// Makes sure that the file holds every battle, and notes how the bots have left their files.
  /// Call it when no battle is running. Throws std::system_error if a file cannot be written.
  void finish();

  /// Returns each line-up that has played, once, in the order of the file.
  [[nodiscard]] const std::vector<LineUp>& line_ups() const { return line_ups_; }

  /// Returns whether the file holds a valid battle of this competitor.
  [[nodiscard]] bool has_battle_of(std::size_t place) const { return has_battle_[place]; }

  /// Returns whether the file had battles under this competitor's name when it was opened, and the
  /// bot has changed since all of them.
  [[nodiscard]] bool was_outdated(std::size_t place) const { return was_outdated_[place]; }

  [[nodiscard]] const std::string& diversion() const { return file_.diversion(); }

 private:
  /// A valid battle, and the competitor on each of its sides.
  struct Match {
    const StoredBattle* battle;
    LineUp line_up;
  };

  /// Works out a competitor's two fingerprints from its files and the stored battles.
  void identify(std::size_t place);
  /// Returns the competitor that played a side of a stored battle, if it is still the same bot.
  [[nodiscard]] std::optional<std::size_t> competitor_of(const StoredBattle& battle,
                                                         std::size_t side,
                                                         bool may_be_renamed) const;
  void match_battles();
  void note(const LineUp& line_up);
  void log_files(const LineUp& places, bool is_playing);

  ResultsFile file_;
  LearningLog learning_log_;
  std::uint64_t seed_;
  bool is_official_;
  Reuse reuse_;
  std::span<const Competitor> competitors_;
  BotWatch& watch_;
  /// For each competitor, the fingerprint under which its battles are stored, and that of its files
  /// as they are. They differ if the bot has written to its directory.
  std::vector<std::string> fingerprints_;
  std::vector<std::string> left_as_;
  std::vector<bool> has_battle_;
  std::vector<bool> was_outdated_;
  /// The valid battles, by their sorted line-up and then by their number. Of several with one
  /// number, the first is preferred.
  std::map<LineUp, std::map<int, std::vector<Match>>> stored_;
  std::vector<LineUp> line_ups_;
};

}  // namespace epicycle::arena
