#include "arena/tournament/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace epicycle::arena {
namespace {

Estimate held_to(double range, Estimate estimate) {
  if (estimate.margin) estimate.margin = std::min(*estimate.margin, range / 2);
  return estimate;
}

}  // namespace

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

std::vector<Checkpoint> plan_checkpoints(int max_samples) {
  constexpr int fewest = 3;
  std::vector<Checkpoint> checkpoints;
  for (int samples = max_samples; samples > 0;) {
    const int earlier = samples / 2 >= fewest ? samples / 2 : 0;
    checkpoints.insert(checkpoints.begin(),
                       {samples, error_rate * (samples - earlier) / max_samples});
    samples = earlier;
  }
  return checkpoints;
}

Summary summarise(std::span<const Sample> samples, double alpha, double range) {
  std::map<std::size_t, std::vector<double>> by_opponent;
  for (const Sample& sample : samples) {
    for (const auto& [opponent, share] : sample.shares) by_opponent[opponent].push_back(share);
  }
  Summary summary;
  for (const auto& [opponent, shares] : by_opponent) {
    summary.pairings.push_back({opponent, static_cast<int>(shares.size()),
                                held_to(range, sum_of_means({&shares, 1}, error_rate))});
  }

  // Shares from one melee rise and fall together, so a whole battle is the independent sample.
  std::map<std::size_t, std::vector<double>> parts_by_group;
  for (const Sample& sample : samples) {
    if (sample.shares.empty()) continue;
    double& part_of_aps = parts_by_group[sample.group].emplace_back();
    for (const auto& [opponent, share] : sample.shares) {
      part_of_aps += share / static_cast<double>(by_opponent[opponent].size() * by_opponent.size());
    }
  }
  // The APS is the sum of all battles' parts, which equals the sum over the groups of each group's
  // mean part times its number of battles.
  std::vector<std::vector<double>> groups;
  for (const auto& [group, parts] : parts_by_group) {
    for (double& part : groups.emplace_back(parts)) part *= static_cast<double>(parts.size());
  }
  summary.aps = held_to(range, sum_of_means(groups, alpha));
  return summary;
}

}  // namespace epicycle::arena
