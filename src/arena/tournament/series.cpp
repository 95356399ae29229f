#include "arena/tournament/series.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/simulator/setup.hpp"
#include "arena/tournament/parallel.hpp"

namespace epicycle::arena {

std::vector<OpponentGroup> group_opponents(const SeriesPlan& plan) {
  std::vector<OpponentGroup> groups;
  for (std::size_t first = 0; first < plan.opponents; first += plan.opponents_per_battle) {
    OpponentGroup& group = groups.emplace_back();
    group.counted = std::min(plan.opponents_per_battle, plan.opponents - first);
    for (std::size_t place = 0; place < plan.opponents_per_battle; ++place) {
      group.opponents.push_back((first + place) % plan.opponents);
    }
  }
  return groups;
}

Series::Series(const SeriesPlan& plan, std::size_t candidates, PlayBattle play_battle)
    : plan_(plan),
      candidates_(candidates),
      play_battle_(std::move(play_battle)),
      groups_(group_opponents(plan)) {}

bool Series::play_until(int battles) {
  const std::size_t done = samples_.size();
  samples_.resize(static_cast<std::size_t>(battles) * groups_.size() * candidates_);
  // The jobs go on after one that cannot be played, since later ones may be in the results file.
  run_in_parallel(done, samples_.size(), plan_.threads, [this](std::size_t job) {
    play(job);
    return true;
  });
  return std::ranges::none_of(samples_, std::logical_not());
}

void Series::play(std::size_t job) {
  const std::size_t battle = job / candidates_;
  Sample sample{battle % groups_.size()};
  const OpponentGroup& group = groups_[sample.group];
  const auto result = play_battle_({job % candidates_, group.opponents,
                                    static_cast<int>(battle / groups_.size()) + 1,
                                    derive_seed(plan_.seed, battle)});
  if (!result) return;
  sample.rounds = result->rounds;
  for (std::size_t place = 0; place < group.counted; ++place) {
    const SideResult& opponent = result->sides[place + 1];
    if (!opponent.status.failure.empty()) continue;
    sample.shares[group.opponents[place]] = pairwise_share(result->sides[0].score, opponent.score);
  }
  samples_[job] = std::move(sample);
}

Summary Series::summarise(const std::vector<double>& weights, double alpha) const {
  std::vector<Sample> sums;
  std::map<std::size_t, int> left_out;
  for (std::size_t job = 0; job < samples_.size(); job += candidates_) {
    const auto by_candidate = std::span(samples_).subspan(job, candidates_);
    if (std::ranges::any_of(by_candidate, std::logical_not())) continue;
    Sample& sum = sums.emplace_back(
        Sample{.group = by_candidate[0]->group, .rounds = by_candidate[0]->rounds});
    const OpponentGroup& group = groups_[sum.group];
    for (const std::size_t opponent : std::span(group.opponents).first(group.counted)) {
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
  Summary summary = arena::summarise(sums, alpha);
  summary.completion = {sums.size() * candidates_, samples_.size()};
  summary.left_out = std::move(left_out);
  return summary;
}

Summary run_gauntlet(const SeriesPlan& plan, const PlayBattle& play_battle) {
  Series series(plan, 1, play_battle);
  series.play_until(plan.battles);
  return series.summarise({1});
}

Comparison run_comparison(const SeriesPlan& plan, const PlayBattle& play_battle) {
  Series series(plan, 2, play_battle);
  Comparison comparison;
  for (const Checkpoint& checkpoint : plan_checkpoints(plan.battles)) {
    const bool finished = series.play_until(checkpoint.samples);
    comparison = {series.summarise({1, 0}), series.summarise({0, 1}),
                  series.summarise({1, -1}, checkpoint.alpha)};
    // An interruption is not a planned checkpoint, and testing there would exceed the error rate.
    if (!finished) break;
    const auto [mean, margin] = comparison.difference.aps;
    if (margin && std::abs(mean) > *margin) {
      comparison.verdict = mean > 0 ? Verdict::a : Verdict::b;
      break;
    }
  }
  return comparison;
}

}  // namespace epicycle::arena
