// Many battles of one or more candidates against the same opponents, on the same seeds.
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
  /// For each opponent.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// The opponents that meet a candidate together.
struct OpponentGroup {
  std::vector<std::size_t> opponents{};
  /// Only so many, from the front, count here. The rest fill the table and count at another.
  std::size_t counted = 0;
};

/// Tables at which each opponent counts once.
std::vector<OpponentGroup> group_opponents(const SeriesPlan& plan);

struct SeriesBattle {
  std::size_t candidate = 0;
  std::span<const std::size_t> opponents{};
  /// Which of the battles at this table it is, from 1.
  int number = 1;
  std::uint64_t seed = 1;
};

/// Plays one battle with the candidate as side 0, or gives nothing if no more are to be played. It
/// is called from several threads.
using PlayBattle = std::function<std::optional<BattleResult>(const SeriesBattle&)>;

class Series {
 public:
  Series(const SeriesPlan& plan, std::size_t candidates, PlayBattle play_battle);

  /// Plays on until each candidate has had `battles` at each table. False if it was interrupted.
  bool play_until(int battles);

  /// Of the sum of the candidates' shares, each times its weight, over the seeds that all finished.
  /// Beating an opponent that has failed shows nothing, so such battles are left out. `alpha` is
  /// for the APS.
  [[nodiscard]] Summary summarise(const std::vector<double>& weights,
                                  double alpha = error_rate) const;

 private:
  /// Jobs are numbered by battle, then table, then candidate.
  bool play(std::size_t job);

  SeriesPlan plan_;
  std::size_t candidates_;
  PlayBattle play_battle_;
  std::vector<OpponentGroup> groups_;
  /// By job, once it is done: the share against each counted opponent that did not fail.
  std::vector<std::optional<Sample>> samples_;
};

Summary run_gauntlet(const SeriesPlan& plan, const PlayBattle& play_battle);

enum class Verdict { a, b, unclear };

struct Comparison {
  Summary a{};
  Summary b{};
  /// A minus B. The interval of its APS allows for having looked early.
  Summary difference{};
  /// The stronger candidate.
  Verdict verdict = Verdict::unclear;
};

/// Plays candidates 0 (A) and 1 (B) until one is clearly stronger, or the plan's battles are used.
Comparison run_comparison(const SeriesPlan& plan, const PlayBattle& play_battle);

}  // namespace epicycle::arena
