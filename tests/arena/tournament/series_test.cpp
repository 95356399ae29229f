#include <gmock/gmock.h>

#include <cmath>

#include "api/game/random.hpp"
#include "arena/fight.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/tournament/series.hpp"

namespace epicycle::arena {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

/// Returns a result in which the candidate has a share of `percent` against every opponent.
BattleResult result_with_share(double percent, std::size_t opponents) {
  BattleResult result{.sides = std::vector(opponents + 1, SideResult{"", {100 - percent}})};
  result.sides[0].score = {percent};
  return result;
}

/// Returns made-up battles in which candidate 0 is better by `edge`. The noise is skewed, as that
/// of shares near 100 is. Its size differs between opponents, and it is independent for each
/// candidate.
PlayBattle noisy_battles(double edge) {
  return [edge](const SeriesBattle& battle) {
    const auto& [candidate, opponents, number, seed] = battle;
    Random random(derive_seed(seed, candidate));
    const double noise =
        (std::pow(random.uniform(), 2) - 1.0 / 3) * static_cast<double>(opponents[0] + 1);
    return result_with_share(70 + 4 * noise + (candidate == 0 ? edge : 0), opponents.size());
  };
}

TEST(Statistics, OneGroupGetsStudentsInterval) {
  const std::vector<std::vector<double>> groups{{1, 2, 3, 4, 5}};
  const Estimate estimate = sum_of_means(groups, 0.05);
  EXPECT_EQ(estimate.mean, 3);
  // From the tables, t is 2.776 at 4 degrees of freedom.
  EXPECT_NEAR(estimate.margin.value(), 2.776 * std::sqrt(2.5 / 5), 1e-3);
}

TEST(Statistics, GroupsOfEqualSpreadPoolTheirDegreesOfFreedom) {
  const std::vector<std::vector<double>> groups{{1, 2, 3}, {11, 12, 13}};
  const Estimate estimate = sum_of_means(groups, 0.05);
  EXPECT_EQ(estimate.mean, 14);
  EXPECT_NEAR(estimate.margin.value(), 2.776 * std::sqrt(2.0 / 3), 1e-3);
}

TEST(Statistics, OneSampleGivesNoInterval) {
  const std::vector<std::vector<double>> groups{{1, 2}, {5}};
  EXPECT_THAT(sum_of_means(groups, 0.05), FieldsAre(6.5, std::nullopt));
}

TEST(Statistics, TheCheckpointsEndAtTheLimitAndTogetherSpendTheErrorRate) {
  for (int limit = 2; limit < 200; ++limit) {
    const std::vector<Checkpoint> checkpoints = plan_checkpoints(limit);
    double spent = 0;
    for (const Checkpoint& checkpoint : checkpoints) spent += checkpoint.alpha;
    EXPECT_NEAR(spent, error_rate, 1e-12);
    EXPECT_EQ(checkpoints.back().samples, limit);
  }
}

TEST(Series, EachOpponentCountsOnceAndEveryGroupIsFull) {
  EXPECT_THAT(group_opponents({.opponents = 4, .opponents_per_battle = 3}),
              ElementsAre(FieldsAre(ElementsAre(0, 1, 2), 3), FieldsAre(ElementsAre(3, 0, 1), 1)));
}

TEST(Gauntlet, AveragesOverOpponentsAndNotOverGroups) {
  const PlayBattle play_battle = [](const SeriesBattle& battle) {
    return result_with_share(battle.opponents[0] == 0 ? 80 : 40, battle.opponents.size());
  };
  const Summary summary = run_gauntlet({4, 3, 2}, play_battle);
  EXPECT_EQ(summary.pairings.size(), 4);
  EXPECT_DOUBLE_EQ(summary.aps.mean, (3 * 80 + 40) / 4.0);
}

TEST(Gauntlet, ItsIntervalCoversTheTruthNineteenTimesInTwenty) {
  int misses = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Estimate aps = run_gauntlet({6, 1, 5, seed}, noisy_battles(0)).aps;
    misses += std::abs(aps.mean - 70) > aps.margin.value() ? 1 : 0;
  }
  EXPECT_NEAR(misses, 50, 20);
}

TEST(Gauntlet, ReportsTheBattlesThatWereFinishedBeforeAnInterruption) {
  int left = 4;
  const Summary summary = run_gauntlet({3, 1, 5}, [&](auto&&...) {
    return left-- > 0 ? std::optional(result_with_share(60, 1)) : std::nullopt;
  });
  const auto battles = [](int count) { return testing::Field(&Pairing::battles, count); };
  EXPECT_THAT(summary.pairings, ElementsAre(battles(2), battles(1), battles(1)));
  EXPECT_DOUBLE_EQ(summary.aps.mean, 60);
}

TEST(Gauntlet, LeavesOutTheBattlesInWhichAnOpponentFailed) {
  const Summary summary = run_gauntlet({2, 2, 3}, [](const SeriesBattle& battle) {
    BattleResult result = result_with_share(battle.number == 2 ? 90 : 60, 2);
    if (battle.number == 2) result.sides[2].status.failure = "left";
    return result;
  });
  EXPECT_DOUBLE_EQ(summary.aps.mean, (70 + 60) / 2.0);
  EXPECT_THAT(summary.left_out, ElementsAre(testing::Pair(1, 1)));
}

TEST(Gauntlet, NoIntervalIsWiderThanAllShares) {
  const Summary summary = run_gauntlet({1, 1, 2}, [](const SeriesBattle& battle) {
    return result_with_share(battle.number == 1 ? 10 : 90, 1);
  });
  EXPECT_EQ(summary.aps.margin, 50);
  EXPECT_EQ(summary.pairings.at(0).share.margin, 50);
}

TEST(Gauntlet, PassesOnTheErrorOfABattle) {
  const PlayBattle failing = [](auto&&...) -> BattleResult {
    throw std::range_error("a bot died");
  };
  EXPECT_THROW(run_gauntlet({3, 1, 5, 1, 4}, failing), std::range_error);
}

TEST(Compare, ClaimsADifferenceBetweenEqualsNoMoreOftenThanItsErrorRate) {
  constexpr int trials = 500;
  for (const std::size_t opponents : {1, 3}) {
    int claims = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
      const SeriesPlan plan{opponents, 1, 24, seed};
      claims += run_comparison(plan, noisy_battles(0)).verdict != Verdict::unclear ? 1 : 0;
    }
    // A true rate of 5% stays under this count 99 times in 100.
    EXPECT_LE(claims, 37) << opponents;
  }
}

TEST(Compare, SeldomTellsARealBotFromItselfOnOtherSeeds) {
  const PlayBattle play_battle = [](const SeriesBattle& battle) {
    return fight({"orbiter", "rammer"},
                 {.rounds = 2, .seed = derive_seed(battle.seed, battle.candidate)});
  };
  int claims = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    claims += run_comparison({1, 1, 12, seed}, play_battle).verdict != Verdict::unclear ? 1 : 0;
  }
  // A true rate of 5% stays under this count 99 times in 100.
  EXPECT_LE(claims, 7);
}

TEST(Compare, StopsAtTheFirstCheckpointWhenTheDifferenceIsPlain) {
  const Comparison comparison = run_comparison({3, 1, 24}, noisy_battles(-20));
  EXPECT_EQ(comparison.verdict, Verdict::b);
  EXPECT_EQ(comparison.difference.pairings[0].battles, plan_checkpoints(24).front().samples);
  EXPECT_LT(comparison.difference.pairings[0].battles, 24);
  EXPECT_NEAR(comparison.difference.aps.mean, -20, comparison.difference.aps.margin.value());
}

TEST(Compare, PlaysOnUntilASmallDifferenceShows) {
  const Comparison comparison = run_comparison({3, 1, 400}, noisy_battles(0.7));
  EXPECT_EQ(comparison.verdict, Verdict::a);
  EXPECT_GT(comparison.difference.pairings[0].battles, 12);
}

TEST(Compare, DecidesNothingWhenInterrupted) {
  int left = 5;
  const Comparison comparison = run_comparison({1, 1, 24}, [&](const SeriesBattle& battle) {
    return left-- > 0 ? std::optional(result_with_share(battle.candidate == 0 ? 90 : 10, 1))
                      : std::nullopt;
  });
  EXPECT_EQ(comparison.verdict, Verdict::unclear);
  EXPECT_EQ(comparison.difference.pairings[0].battles, 2);
}

}  // namespace
}  // namespace epicycle::arena
