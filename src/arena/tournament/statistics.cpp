#include "arena/tournament/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace epicycle::arena {
namespace {

/// An interval with a margin of this many points or more covers nearly every share, and is not
/// given.
constexpr double useless_margin = 45;

}  // namespace

// Student's t, with the Welch-Satterthwaite degrees of freedom, allows for the spread that has been
// seen. But a bot that nearly always wins shows next to none until it loses a round. Something that
// happens ln(2 / alpha) times on average still fails to appear with chance alpha / 2, so the margin
// also allows for that many rounds going the other way.
Estimate sum_of_means(std::span<const std::vector<double>> groups, double alpha,
                      double round_worth) {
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
  if (!has_spread || (groups.size() == 1 && groups.front().size() < 3)) return estimate;
  double seen = 0;
  if (welch_denominator > 0) {
    const boost::math::students_t t(variance * variance / welch_denominator);
    seen = quantile(complement(t, alpha / 2)) * std::sqrt(variance);
  }
  const double margin = std::hypot(seen, std::log(2 / alpha) * round_worth);
  if (margin < useless_margin) estimate.margin = margin;
  return estimate;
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

Summary summarise(std::span<const Sample> samples, double alpha) {
  std::map<std::size_t, std::vector<double>> by_opponent;
  std::map<std::size_t, double> rounds_against;
  for (const Sample& sample : samples) {
    for (const auto& [opponent, share] : sample.shares) {
      by_opponent[opponent].push_back(share);
      rounds_against[opponent] += sample.rounds;
    }
  }
  Summary summary;
  for (const auto& [opponent, shares] : by_opponent) {
    summary.pairings.push_back(
        {opponent, static_cast<int>(shares.size()),
         sum_of_means({&shares, 1}, error_rate, 100 / rounds_against[opponent])});
  }

  // Shares from one melee rise and fall together, so a whole battle is the independent sample.
  std::map<std::size_t, std::vector<double>> parts_by_group;
  double round_worth = 0;
  for (const Sample& sample : samples) {
    if (sample.shares.empty()) continue;
    double& part_of_aps = parts_by_group[sample.group].emplace_back();
    double battle_worth = 0;
    for (const auto& [opponent, share] : sample.shares) {
      const auto divisor = static_cast<double>(by_opponent[opponent].size() * by_opponent.size());
      part_of_aps += share / divisor;
      battle_worth += 100 / divisor;
    }
    round_worth = std::max(round_worth, battle_worth / sample.rounds);
    summary.rounds += sample.rounds;
  }
  // The APS is the sum of all battles' parts, which equals the sum over the groups of each group's
  // mean part times its number of battles.
  std::vector<std::vector<double>> groups;
  for (const auto& [group, parts] : parts_by_group) {
    for (double& part : groups.emplace_back(parts)) part *= static_cast<double>(parts.size());
  }
  summary.aps = sum_of_means(groups, alpha, round_worth);
  return summary;
}

}  // namespace epicycle::arena
