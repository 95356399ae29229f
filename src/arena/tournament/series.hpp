// A series is many battles of one or more candidate bots against the same opponents, on the same
// seeds. A gauntlet is a series that measures one candidate, and a comparison is a series that
// finds the stronger of two.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "arena/simulator/score.hpp"
#include "arena/tournament/statistics.hpp"

namespace epicycle::arena {

struct SeriesPlan {
  std::size_t opponents = 1;
  std::size_t opponents_per_battle = 1;
  /// The number of battles against each opponent.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// The opponents that a candidate meets in one battle. A duel has one, and a melee has several.
struct OpponentGroup {
  std::vector<std::size_t> opponents{};
  /// Only the first `counted` opponents are scored in this group. The rest fill up the battle, and
  /// are scored in another group.
  std::size_t counted = 0;
};

/// Divides the opponents into full groups, so that each opponent is scored in exactly one.
std::vector<OpponentGroup> group_opponents(const SeriesPlan& plan);

/// One battle of a series.
struct SeriesBattle {
  std::size_t candidate = 0;
  std::span<const std::size_t> opponents{};
  /// The number of this battle among those against the same group, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// A function that plays one battle with the candidate as side 0, or returns nothing if that
/// battle cannot be played in this run. It is called from several threads.
using PlayBattle = std::function<std::optional<BattleResult>(const SeriesBattle&)>;

class Series {
 public:
  Series(const SeriesPlan& plan, std::size_t candidates, PlayBattle play_battle);

  /// Plays on until each candidate has had `battles` against each group. Returns false if some of
  /// them could not be played.
  bool play_until(int battles);

  /// Summarises the weighted sum of the candidates' shares, over the seeds that all candidates
  /// finished. The weights {1, -1}, for example, give the difference between two. Battles against
  /// an opponent that failed say nothing of strength, and are left out. `alpha` is the error rate
  /// of the APS's interval.
  [[nodiscard]] Summary summarise(const std::vector<double>& weights,
                                  double alpha = error_rate) const;

 private:
  /// Plays one job. Jobs are numbered by battle, then by
  /// group, then by candidate.
  void play(std::size_t job);

  SeriesPlan plan_;
  std::size_t candidates_;
  PlayBattle play_battle_;
  std::vector<OpponentGroup> groups_;
  /// For each finished job, the candidate's share against each scored opponent that did not fail.
  std::vector<std::optional<Sample>> samples_;
};

/// Plays candidate 0 against all opponents, and returns its shares and its APS.
Summary run_gauntlet(const SeriesPlan& plan, const PlayBattle& play_battle);

enum class Verdict { a, b, unclear };

struct Comparison {
  Summary a{};
  Summary b{};
  /// The shares of A minus those of B. The interval of the APS allows for the tests at earlier
  /// checkpoints.
  Summary difference{};
  /// Which candidate is stronger, if that is clear.
  Verdict verdict = Verdict::unclear;
};

/// Plays candidates 0 (A) and 1 (B) until one is clearly stronger, or the plan's battles are used.
Comparison run_comparison(const SeriesPlan& plan, const PlayBattle& play_battle);

}  // namespace epicycle::arena
