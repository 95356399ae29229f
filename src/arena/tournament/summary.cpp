#include "arena/tournament/summary.hpp"

#include <algorithm>

namespace epicycle::arena {
namespace {

Estimate held_to(double range, Estimate estimate) {
  if (estimate.margin) estimate.margin = std::min(*estimate.margin, range / 2);
  return estimate;
}

}  // namespace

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
  std::map<std::size_t, std::vector<double>> parts_by_table;
  for (const Sample& sample : samples) {
    if (sample.shares.empty()) continue;
    double& part_of_aps = parts_by_table[sample.table].emplace_back();
    for (const auto& [opponent, share] : sample.shares) {
      part_of_aps += share / static_cast<double>(by_opponent[opponent].size() * by_opponent.size());
    }
  }
  // The APS is the sum of those parts, and so of their means times their counts.
  std::vector<std::vector<double>> tables;
  for (const auto& [table, parts] : parts_by_table) {
    for (double& part : tables.emplace_back(parts)) part *= static_cast<double>(parts.size());
  }
  summary.aps = held_to(range, sum_of_means(tables, alpha));
  return summary;
}

}  // namespace epicycle::arena
