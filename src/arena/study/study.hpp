// Many battles of one or more candidates against the same opponents, on the same seeds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "arena/score.hpp"
#include "arena/study/statistics.hpp"

namespace epicycle::arena {

struct Plan {
  std::size_t opponents = 1;
  std::size_t opponents_per_battle = 1;
  /// For each opponent.
  int battles = 1;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// The opponents that meet a candidate together.
struct Table {
  std::vector<std::size_t> opponents{};
  /// Only so many, from the front, count here. The rest fill the table and count at another.
  std::size_t counted = 0;
};

/// Tables at which each opponent counts once.
std::vector<Table> seat_opponents(const Plan& plan);

/// Plays one battle with the candidate as side 0, or gives nothing if it was interrupted. It is
/// called from several threads.
using Referee = std::function<std::optional<BattleResult>(
    std::size_t candidate, std::span<const std::size_t> opponents, std::uint64_t seed)>;

struct Pairing {
  std::size_t opponent = 0;
  int battles = 0;
  Estimate share{};
};

struct Summary {
  /// The mean over the opponents that have been met.
  Estimate aps{};
  std::vector<Pairing> pairings{};
};

class Study {
 public:
  Study(const Plan& plan, std::size_t candidates, Referee referee);

  /// Plays on until each candidate has had `battles` at each table. False if it was interrupted.
  bool play_until(int battles);

  /// Of the sum of the candidates' shares, each times its weight, over the seeds that all finished.
  /// `alpha` is for the APS; the pairings have the usual error rate.
  [[nodiscard]] Summary summarise(const std::vector<double>& weights,
                                  double alpha = error_rate) const;

 private:
  /// Jobs are numbered by battle, then table, then candidate.
  bool play(std::size_t job);
  /// By battle, then by opponent.
  [[nodiscard]] std::vector<std::vector<double>> weighted_shares(
      std::size_t table, const std::vector<double>& weights) const;

  Plan plan_;
  std::size_t candidates_;
  Referee referee_;
  std::vector<Table> tables_;
  /// By job, the share against each counted opponent; empty until the job is done.
  std::vector<std::vector<double>> shares_;
};

}  // namespace epicycle::arena
