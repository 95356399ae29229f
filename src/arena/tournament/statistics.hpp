// Intervals, and a test that may be looked at early.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace epicycle::arena {

/// The chance that an interval misses, or that a comparison claims a difference that is not there.
inline constexpr double error_rate = 0.05;

struct Estimate {
  double mean = 0;
  /// Half the width of the interval. It takes two samples to have one.
  std::optional<double> margin{};
};

/// The sum of the means of independent groups of samples, none empty, with an interval that misses
/// with chance `alpha`: Student's t, on Welch and Satterthwaite's degrees of freedom.
Estimate sum_of_means(std::span<const std::vector<double>> groups, double alpha);

struct Checkpoint {
  int samples = 0;
  double alpha = 0;
};

/// When to test on the way to `max_samples`, which doubles from look to look. Each look spends the
/// error rate in proportion to the samples that it adds, so all of them together err no more often.
std::vector<Checkpoint> plan_checkpoints(int max_samples);

/// What one battle says.
struct Sample {
  /// Battles at one table are repeats of each other.
  std::size_t group = 0;
  /// By opponent.
  std::map<std::size_t, double> shares{};
};

struct Pairing {
  std::size_t opponent = 0;
  int battles = 0;
  Estimate share{};
};

struct Summary {
  /// The mean over the opponents that have been met.
  Estimate aps{};
  std::vector<Pairing> pairings{};
  /// By opponent, the battles that do not count since it failed.
  std::map<std::size_t, int> left_out{};
};

/// `alpha` is for the APS; the pairings have the usual error rate. No interval is wider than
/// `range`, within which all samples lie.
Summary summarise(std::span<const Sample> samples, double alpha = error_rate, double range = 100);

}  // namespace epicycle::arena
