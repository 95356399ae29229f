#include "arena/study/study.hpp"

#include <algorithm>
#include <utility>

#include "arena/seeds.hpp"
#include "arena/study/parallel.hpp"

namespace epicycle::arena {

std::vector<Table> seat_opponents(const Plan& plan) {
  std::vector<Table> tables;
  for (std::size_t first = 0; first < plan.opponents; first += plan.opponents_per_battle) {
    Table& table = tables.emplace_back();
    table.counted = std::min(plan.opponents_per_battle, plan.opponents - first);
    for (std::size_t seat = 0; seat < plan.opponents_per_battle; ++seat) {
      table.opponents.push_back((first + seat) % plan.opponents);
    }
  }
  return tables;
}

Study::Study(const Plan& plan, std::size_t candidates, Referee referee)
    : plan_(plan),
      candidates_(candidates),
      referee_(std::move(referee)),
      tables_(seat_opponents(plan)) {}

bool Study::play_until(int battles) {
  const std::size_t done = shares_.size();
  shares_.resize(static_cast<std::size_t>(battles) * tables_.size() * candidates_);
  return run_in_parallel(done, shares_.size(), plan_.threads,
                         [this](std::size_t job) { return play(job); });
}

bool Study::play(std::size_t job) {
  const std::size_t meeting = job / candidates_;
  const Table& table = tables_[meeting % tables_.size()];
  const auto result =
      referee_(job % candidates_, table.opponents, derive_seed(plan_.seed, meeting));
  if (!result) return false;
  for (std::size_t side = 1; side <= table.counted; ++side) {
    shares_[job].push_back(pairwise_share(result->sides[0].score, result->sides[side].score));
  }
  return true;
}

std::vector<std::vector<double>> Study::weighted_shares(std::size_t table,
                                                        const std::vector<double>& weights) const {
  std::vector<std::vector<double>> battles;
  for (std::size_t job = table * candidates_; job < shares_.size();
       job += tables_.size() * candidates_) {
    const auto by_candidate = std::span(shares_).subspan(job, candidates_);
    if (std::ranges::any_of(by_candidate, [](const auto& shares) { return shares.empty(); })) {
      continue;
    }
    std::vector<double>& sums = battles.emplace_back(tables_[table].counted);
    for (std::size_t candidate = 0; candidate < candidates_; ++candidate) {
      for (std::size_t i = 0; i < sums.size(); ++i) {
        sums[i] += weights[candidate] * by_candidate[candidate][i];
      }
    }
  }
  return battles;
}

Summary Study::summarise(const std::vector<double>& weights, double alpha) const {
  Summary summary;
  // Shares from one melee rise and fall together, so a whole battle is the independent sample.
  std::vector<std::vector<double>> totals_by_table;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    const auto battles = weighted_shares(table, weights);
    if (battles.empty()) continue;
    std::vector<double>& totals = totals_by_table.emplace_back(battles.size());
    for (std::size_t seat = 0; seat < tables_[table].counted; ++seat) {
      std::vector<double> shares(battles.size());
      for (std::size_t battle = 0; battle < battles.size(); ++battle) {
        shares[battle] = battles[battle][seat];
        totals[battle] += shares[battle];
      }
      summary.pairings.push_back({tables_[table].opponents[seat], static_cast<int>(shares.size()),
                                  sum_of_means({&shares, 1}, error_rate)});
    }
  }
  for (std::vector<double>& totals : totals_by_table) {
    for (double& total : totals) total /= static_cast<double>(summary.pairings.size());
  }
  summary.aps = sum_of_means(totals_by_table, alpha);
  return summary;
}

}  // namespace epicycle::arena
