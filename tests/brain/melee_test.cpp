#include <gtest/gtest.h>

#include "brain/match.hpp"

namespace epicycle {
namespace {

Match& against_a_crowd(Match& match, int copies) {
  for (int copy = 0; copy < copies; ++copy) {
    for (const auto* enemy : {"see-saw", "spinner", "walls-linear", "orbiter", "rammer",
                              "melee-circular", "wanderer"}) {
      match.against(enemy);
    }
  }
  return match;
}

}  // namespace

TEST(Melee, MostRoundsAreWon) {
  Match match(default_settings());
  int won = 0;
  against_a_crowd(match, 1).play({.field = {1000, 1000}, .rounds = 10},
                                 [&](const arena::World& world) {
                                   won += world.round_over && world.tanks[0].alive() ? 1 : 0;
                                 });
  EXPECT_GE(won, 8);
}

TEST(Melee, TheLastEnemyIsDuelledWithOrWithoutWordOfDeaths) {
  for (const bool reports_deaths : {false, true}) {
    Match match(default_settings());
    int turns_alone = 0;
    int duel_turns = 0;
    against_a_crowd(match, 1).play(
        {.field = {1000, 1000}, .rounds = 3, .reports_deaths = reports_deaths},
        [&](const arena::World& world) {
          turns_alone = world.tanks[0].alive() && world.tanks[0].tick.self.enemy_count == 1
                            ? turns_alone + 1
                            : 0;
          if (turns_alone < 16) return;
          ++duel_turns;
          ASSERT_NE(match.us().duellist(), nullptr);
        });
    EXPECT_GT(duel_turns, 0);
  }
}

TEST(Melee, FiftyBotsInTheLargestFieldAreOutscored) {
  Match match(default_settings());
  EXPECT_GT(against_a_crowd(match, 7).play({.field = {5000, 5000}, .rounds = 2}), 100.0 / 50);
}

}  // namespace epicycle
