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

/// Contenders, by their places in the command's list of them.
using LineUp = std::vector<std::size_t>;

/// A battle that has been finished, with its sides in the order of some line-up.
struct BattleOutcome {
  BattleResult result{};
  std::filesystem::path recording{};
  bool is_reused = false;
};

/// The battles in a results file that still stand: those with this seed, between contenders that
/// have not changed since.
class ResultsCache {
 public:
  /// Throws as ResultsFile does. `contenders` must outlive it.
  ResultsCache(const std::filesystem::path& file, const Setup& setup, bool is_official,
               std::span<const Competitor> competitors);

  [[nodiscard]] std::optional<BattleOutcome> find(const LineUp& line_up, int number) const;

  /// Throws std::system_error.
  void add(const LineUp& line_up, int number, const BattleOutcome& outcome);

  /// Those who have met, each line-up once, in the order of the file.
  [[nodiscard]] const std::vector<LineUp>& line_ups() const { return line_ups_; }

 private:
  void note(const LineUp& line_up);

  ResultsFile file_;
  std::uint64_t seed_;
  std::span<const Competitor> competitors_;
  std::vector<std::string> fingerprints_;
  /// By sorted line-up, and then by number.
  std::map<LineUp, std::map<int, const StoredBattle*>> stored_;
  std::vector<LineUp> line_ups_;
};

}  // namespace epicycle::arena
