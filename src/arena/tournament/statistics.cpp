#include "arena/tournament/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace epicycle::arena {

Estimate sum_of_means(std::span<const std::vector<double>> groups, double alpha) {
  Estimate estimate;
  double variance = 0;
  double welch_denominator = 0;
  bool has_spread = !groups.empty();
  for (const std::vector<double>& group : groups) {
    const auto count = static_cast<double>(group.size());
    const double mean = std::accumulate(group.begin(), group.end(), 0.0) / count;
    estimate.mean += mean;
    has_spread = has_spread && count > 1;
    if (!has_spread) continue;
    double of_mean = 0;
    for (const double sample : group) of_mean += std::pow(sample - mean, 2) / (count * (count - 1));
    variance += of_mean;
    welch_denominator += of_mean * of_mean / (count - 1);
  }
  if (!has_spread) return estimate;
  if (welch_denominator == 0) return {estimate.mean, 0};
  const boost::math::students_t t(variance * variance / welch_denominator);
  return {estimate.mean, quantile(complement(t, alpha / 2)) * std::sqrt(variance)};
}

std::vector<Look> plan_looks(int max_samples) {
  constexpr int fewest = 3;
  std::vector<Look> looks;
  for (int samples = max_samples; samples > 0;) {
    const int earlier = samples / 2 >= fewest ? samples / 2 : 0;
    looks.insert(looks.begin(), {samples, error_rate * (samples - earlier) / max_samples});
    samples = earlier;
  }
  return looks;
}

}  // namespace epicycle::arena
