// Intervals, and a test that may be looked at early.
#pragma once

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

struct Look {
  int samples = 0;
  double alpha = 0;
};

/// When to test on the way to `max_samples`, which doubles from look to look. Each look spends the
/// error rate in proportion to the samples that it adds, so all of them together err no more often.
std::vector<Look> plan_looks(int max_samples);

}  // namespace epicycle::arena
