#include <gtest/gtest.h>

#include <map>

#include "bot/battles/match.hpp"
#include "bot/radar/radar.hpp"

namespace epicycle {
namespace {

Match& against_a_melee(Match& match, int copies) {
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
  Match match(Settings{});
  int won = 0;
  against_a_melee(match, 1).play({.field = {1000, 1000}, .rounds = 10},
                                 [&](const arena::World& world) {
                                   won += world.round_over && world.tanks[0].alive() ? 1 : 0;
                                 });
  EXPECT_GE(won, 8);
}

TEST(Melee, TheLastEnemyIsDuelledWithOrWithoutWordOfDeaths) {
  for (const bool reports_deaths : {false, true}) {
    Match match(Settings{});
    int turns_alone = 0;
    int duel_turns = 0;
    against_a_melee(match, 1).play(
        {.field = {1000, 1000},
         .rounds = 5,
         .server = reports_deaths ? arena::server_1_3 : arena::server_1_1},
        [&](const arena::World& world) {
          turns_alone = world.tanks[0].alive() && world.tanks[0].tick.self.enemy_count == 1
                            ? turns_alone + 1
                            : 0;
          // The bullets of the dead are dodged first, and may have the whole field to cross.
          if (turns_alone < 130) return;
          ++duel_turns;
          ASSERT_NE(match.us().duel(), nullptr);
        });
    EXPECT_GT(duel_turns, 0);
  }
}

TEST(Melee, ADeathIsNoticedWithinASweepThoughNobodyReportsIt) {
  for (const double size : {1000, 3000}) {
    Match match(Settings{});
    std::map<BotId, int> turns_dead;
    int deaths = 0;
    against_a_melee(match, 1).play(
        {.field = {size, size}, .rounds = 4}, [&](const arena::World& world) {
          for (const arena::Tank& tank : world.tanks) {
            turns_dead[tank.id] = tank.alive() ? 0 : turns_dead[tank.id] + 1;
            deaths += turns_dead[tank.id] == 1 ? 1 : 0;
          }
          if (!world.tanks[0].alive()) return;
          // Eight turns to come round, and a few to be sure that it has not merely moved.
          for (const Track& track : match.us().tracks()) ASSERT_LE(turns_dead[track.id], 12);
        });
    EXPECT_GT(deaths, 20);
  }
}

TEST(Melee, TheRadarKeepsEveryEnemyFresherThanSpinningWould) {
  const auto mean_age = [](RadarMode mode) {
    Settings settings;
    settings.set("radar.mode", mode);
    Match match(settings);
    double ages = 0;
    double count = 0;
    against_a_melee(match, 1).play(
        {.field = {800, 800}, .rounds = 3}, [&](const arena::World& world) {
          if (!world.tanks[0].alive() || world.tanks[0].tick.self.enemy_count < 2) return;
          for (const Track& track : match.us().tracks())
            ages += world.turn - track.scan_turn, ++count;
        });
    return ages / count;
  };
  EXPECT_LT(mean_age(RadarMode::automatic), 0.9 * mean_age(RadarMode::spin));
}

TEST(Melee, AmongFiftyBotsInTheLargestFieldItScoresMost) {
  Match match(Settings{});
  const arena::BattleResult result =
      against_a_melee(match, 7).result_of({.field = {5000, 5000}, .rounds = 4});
  for (std::size_t other = 1; other < result.sides.size(); ++other) {
    EXPECT_GT(arena::share(result, 0), arena::share(result, other)) << other;
  }
}

}  // namespace epicycle
