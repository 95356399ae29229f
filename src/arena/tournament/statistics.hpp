// The statistics of battle results: shares and APS with confidence intervals, and the checkpoints
// at which a comparison may stop early.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace epicycle::arena {

/// The chance that a confidence interval misses the true value, or that a comparison claims a
/// difference that is not there.
inline constexpr double error_rate = 0.05;

/// How many of a command's battles have been settled, out of how many it is to have.
struct Completion {
  std::size_t done = 0;
  std::size_t planned = 0;

  [[nodiscard]] bool is_complete() const { return done == planned; }
};

/// A mean with its confidence interval.
struct Estimate {
  double mean = 0;
  /// Half the width of the confidence interval. There is none if the battles are too few to tell.
  std::optional<double> margin{};
};

/// Returns the sum of the means of independent groups of samples, none of which may be empty, with
/// an interval that misses with chance `alpha` at most. `round_worth` is how far the sum would move
/// if one round went the other way. There is no interval unless each group has two samples and all
/// together have three, or if it would be too wide to say anything.
Estimate sum_of_means(std::span<const std::vector<double>> groups, double alpha,
                      double round_worth);

/// A number of samples after which a comparison tests for a difference, and the error rate of that
/// test.
struct Checkpoint {
  int samples = 0;
  double alpha = 0;
};

/// Returns the checkpoints on the way to `max_samples`, each with about twice the samples of the
/// one before. Each gets a part of `error_rate` in proportion to the samples that it adds, so that
/// together they do not exceed it.
std::vector<Checkpoint> plan_checkpoints(int max_samples);

/// One bot's shares in one battle.
struct Sample {
  /// The index of the group of opponents. Battles against the same group are repeats of one
  /// experiment.
  std::size_t group = 0;
  /// The bot's pairwise share against each opponent, in percent.
  std::map<std::size_t, double> shares{};
  int rounds = 1;
};

/// A bot's mean share against one opponent.
struct Pairing {
  std::size_t opponent = 0;
  int battles = 0;
  Estimate share{};
};

struct Summary {
  /// The average percentage score: the mean of the shares against the opponents that have been met.
  Estimate aps{};
  std::vector<Pairing> pairings{};
  /// For each opponent, the number of battles that are not counted because it failed in them.
  std::map<std::size_t, int> left_out{};
  /// The number of rounds in the battles that are counted.
  std::int64_t rounds = 0;
  /// How far the series got that this summary is of. A league has its own count.
  Completion completion{};
};

/// Returns a bot's share against each opponent and its APS. `alpha` is the error rate of the APS's
/// interval, and the pairings use `error_rate`.
Summary summarise(std::span<const Sample> samples, double alpha = error_rate);

}  // namespace epicycle::arena
