#include "arena/tournament/series.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/simulator/seeds.hpp"
#include "arena/tournament/parallel.hpp"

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

Series::Series(const Plan& plan, std::size_t candidates, Referee referee)
    : plan_(plan),
      candidates_(candidates),
      referee_(std::move(referee)),
      tables_(seat_opponents(plan)) {}

bool Series::play_until(int battles) {
  const std::size_t done = samples_.size();
  samples_.resize(static_cast<std::size_t>(battles) * tables_.size() * candidates_);
  return run_in_parallel(done, samples_.size(), plan_.threads,
                         [this](std::size_t job) { return play(job); });
}

bool Series::play(std::size_t job) {
  const std::size_t meeting = job / candidates_;
  Sample sample{meeting % tables_.size()};
  const Table& table = tables_[sample.table];
  const auto result =
      referee_({job % candidates_, table.opponents, static_cast<int>(meeting / tables_.size()) + 1,
                derive_seed(plan_.seed, meeting)});
  if (!result) return false;
  for (std::size_t seat = 0; seat < table.counted; ++seat) {
    const SideResult& opponent = result->sides[seat + 1];
    if (!opponent.conduct.failure.empty()) continue;
    sample.shares[table.opponents[seat]] = pairwise_share(result->sides[0].score, opponent.score);
  }
  samples_[job] = std::move(sample);
  return true;
}

Summary Series::summarise(const std::vector<double>& weights, double alpha) const {
  std::vector<Sample> sums;
  std::map<std::size_t, int> left_out;
  for (std::size_t job = 0; job < samples_.size(); job += candidates_) {
    const auto by_candidate = std::span(samples_).subspan(job, candidates_);
    if (std::ranges::any_of(by_candidate, std::logical_not())) continue;
    Sample& sum = sums.emplace_back(Sample{by_candidate[0]->table});
    const Table& table = tables_[sum.table];
    for (const std::size_t opponent : std::span(table.opponents).first(table.counted)) {
      const auto counts = [&](const auto& sample) { return sample->shares.contains(opponent); };
      if (!std::ranges::all_of(by_candidate, counts)) {
        ++left_out[opponent];
        continue;
      }
      for (std::size_t candidate = 0; candidate < candidates_; ++candidate) {
        sum.shares[opponent] += weights[candidate] * by_candidate[candidate]->shares.at(opponent);
      }
    }
  }
  double range = 0;
  for (const double weight : weights) range += 100 * std::abs(weight);
  Summary summary = arena::summarise(sums, alpha, range);
  summary.left_out = std::move(left_out);
  return summary;
}

}  // namespace epicycle::arena
