// Finds the battles in a `--results` file that can be reused, so that a league or gauntlet plays
// only what is missing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "arena/tournament/competitor.hpp"
#include "arena/tournament/results_file.hpp"

namespace epicycle::arena {

/// The competitors of one battle, as indices into the command's list of competitors.
using LineUp = std::vector<std::size_t>;

/// The result of a battle, with the path of its recording if there is one, and whether it came from
/// the results file.
struct BattleOutcome {
  BattleResult result{};
  std::filesystem::path recording{};
  bool is_reused = false;
};

/// The battles of a results file that are still valid: those that were played with this seed,
/// between competitors that have not changed since.
class ResultsCache {
 public:
  /// Opens the file, and throws what the constructor of `ResultsFile` throws. `competitors` must
  /// outlive the cache.
  ResultsCache(const std::filesystem::path& file, const Setup& setup, bool is_official,
               std::span<const Competitor> competitors);

  /// Returns the stored battle of that number between these competitors, with its sides in the
  /// order of `line_up`.
  [[nodiscard]] std::optional<BattleOutcome> find(const LineUp& line_up, int number) const;

  /// Appends a finished battle to the file. Throws std::system_error if it cannot be written.
  void add(const LineUp& line_up, int number, const BattleOutcome& outcome);

  /// Returns each line-up that has played, once, in the order of the file.
  [[nodiscard]] const std::vector<LineUp>& line_ups() const { return line_ups_; }

 private:
  void note(const LineUp& line_up);

  ResultsFile file_;
  std::uint64_t seed_;
  std::span<const Competitor> competitors_;
  std::vector<std::string> fingerprints_;
  /// The valid battles, by their sorted line-up and then by their number.
  std::map<LineUp, std::map<int, const StoredBattle*>> stored_;
  std::vector<LineUp> line_ups_;
};

}  // namespace epicycle::arena
