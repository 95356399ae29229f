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
  BattleResult result{.sides = std::vector(opponents + 1, SideResult{"", {100 - percent}}),
                      .rounds = 35};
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
  const Estimate estimate = sum_of_means(groups, 0.05, 0);
  EXPECT_EQ(estimate.mean, 3);
  // From the tables, t is 2.776 at 4 degrees of freedom.
  EXPECT_NEAR(estimate.margin.value(), 2.776 * std::sqrt(2.5 / 5), 1e-3);
}

TEST(Statistics, GroupsOfEqualSpreadPoolTheirDegreesOfFreedom) {
  const std::vector<std::vector<double>> groups{{1, 2, 3}, {11, 12, 13}};
  const Estimate estimate = sum_of_means(groups, 0.05, 0);
  EXPECT_EQ(estimate.mean, 14);
  EXPECT_NEAR(estimate.margin.value(), 2.776 * std::sqrt(2.0 / 3), 1e-3);
}

TEST(Statistics, OneSampleGivesNoInterval) {
  const std::vector<std::vector<double>> groups{{1, 2}, {5}};
  EXPECT_THAT(sum_of_means(groups, 0.05, 0), FieldsAre(6.5, std::nullopt));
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
  EXPECT_NEAR(misses, 45, 20);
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

TEST(Gauntlet, GivesNoIntervalFromTwoBattlesOrOneThatSaysNothing) {
  const auto margin = [](int battles, double odd_share, double even_share) {
    const Summary summary = run_gauntlet({1, 1, battles}, [&](const SeriesBattle& battle) {
      return result_with_share(battle.number % 2 == 1 ? odd_share : even_share, 1);
    });
    EXPECT_EQ(summary.aps.margin.has_value(), summary.pairings.at(0).share.margin.has_value());
    return summary.aps.margin;
  };
  EXPECT_EQ(margin(2, 98, 98), std::nullopt);
  EXPECT_EQ(margin(3, 10, 90), std::nullopt);
  // Tied battles leave room for ln 40 of their 105 rounds to go the other way.
  EXPECT_NEAR(margin(3, 98, 98).value(), 3.689 * 100 / 105, 1e-3);
}

/// Returns the share of a battle of `rounds` rounds, each of which is lost with chance `loss`.
double share_of_rounds(Random& random, int rounds, double loss) {
  int won = 0;
  for (int round = 0; round < rounds; ++round) won += random.uniform() < loss ? 0 : 1;
  return 100.0 * won / rounds;
}

// docs/arena.md quotes this test.
TEST(Statistics, IntervalsKeepTheirWordOnFewTiedAndLopsidedBattles) {
  Random random(1);
  double worst = 1;
  for (const double loss : {0.002, 0.01, 0.03, 0.1, 0.5}) {
    for (const int rounds : {5, 35}) {
      for (const auto& [opponents, battles] :
           {std::pair{1U, 3}, {1U, 5}, {1U, 60}, {3U, 2}, {30U, 2}}) {
        int given = 0;
        int covered = 0;
        for (int trial = 0; trial < 1000; ++trial) {
          std::vector<Sample> samples;
          for (std::size_t opponent = 0; opponent < opponents; ++opponent) {
            for (int battle = 0; battle < battles; ++battle)
              samples.push_back(
                  {opponent, {{opponent, share_of_rounds(random, rounds, loss)}}, rounds});
          }
          const auto [mean, margin] = summarise(samples).aps;
          given += margin ? 1 : 0;
          covered += margin && std::abs(mean - 100 * (1 - loss)) <= *margin ? 1 : 0;
        }
        ASSERT_GT(given, 200);
        worst = std::min(worst, static_cast<double>(covered) / given);
        // A true rate of 95% stays above this in all 50 cases, 9 times in 10.
        EXPECT_GE(covered, 0.93 * given)
            << loss << ", " << rounds << ", " << opponents << 'x' << battles;
      }
    }
  }
  RecordProperty("lowest_coverage", std::to_string(worst));
}

TEST(Statistics, AnIntervalFromManyBattlesIsHardlyWiderThanStudents) {
  Random random(1);
  std::vector<Sample> samples;
  std::vector<std::vector<double>> parts(30);
  for (std::size_t battle = 0; battle < 60; ++battle) {
    const double share = share_of_rounds(random, 35, 0.05);
    samples.push_back({battle / 2, {{battle / 2, share}}, 35});
    parts[battle / 2].push_back(share / 30);
  }
  EXPECT_LT(summarise(samples).aps.margin.value(),
            1.05 * sum_of_means(parts, 0.05, 0).margin.value());
}

TEST(Compare, GivesNoVerdictOnTiedBattlesThatHideARareLoss) {
  int claims = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    // Both have a mean share of 98: B always, and A by losing one round in 50.
    const PlayBattle play_battle = [](const SeriesBattle& battle) {
      Random random(battle.seed);
      BattleResult result =
          result_with_share(battle.candidate == 0 ? share_of_rounds(random, 5, 0.02) : 98, 1);
      result.rounds = 5;
      return result;
    };
    claims += run_comparison({1, 1, 24, seed}, play_battle).verdict != Verdict::unclear ? 1 : 0;
  }
  EXPECT_LE(claims, 15);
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
