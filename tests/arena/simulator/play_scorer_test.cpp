// Checks the counts behind a bot's feedback, in scenes whose outcome follows from geometry.
#include "arena/simulator/play_scorer.hpp"

#include <gmock/gmock.h>

#include "arena/fight.hpp"
#include "arena/scene.hpp"

namespace epicycle::arena {
namespace {

using testing::ElementsAre;

/// A scene that a `PlayScorer` watches.
struct ScoredScene {
  explicit ScoredScene(const std::vector<Actor>& actors)
      : world(stage(actors)), scorer(actors.size()) {
    play(2);
  }

  void play(int turns) {
    for (int turn = 0; turn < turns; ++turn) {
      play_turn(world);
      scorer.observe(world);
    }
  }

  /// Has the first `shooters` tanks fire along their guns, at a speed of 14 and a damage of 10.
  void fire(std::size_t shooters = 1) {
    for (Tank& tank : std::span(world.tanks).first(shooters)) tank.intent.firepower = 2;
    play(1);
    for (Tank& tank : world.tanks) tank.intent.firepower = 0;
  }

  World world;
  PlayScorer scorer;
};

TEST(PlayScorer, EveryAimHitsABotThatStandsStill) {
  ScoredScene scene({{{100, 300}, 90}, {{400, 300}}});
  scene.fire();
  scene.play(40);
  EXPECT_EQ(scene.scorer.tally(0).shots, 1);
  EXPECT_EQ(scene.scorer.tally(0).hits, 0);
  EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(1, 1, 1));
  EXPECT_EQ(scene.scorer.tally(1).enemy_shots, 1);
  EXPECT_EQ(scene.scorer.tally(1).enemy_hits, 0);
}

TEST(PlayScorer, OnlyAnAimThatLeadsHitsABotThatCrossesTheLineOfFire) {
  // With a turn rate of 4, the target ends far from the straight line.
  for (const auto& [turn_rate, linear] : {std::pair(0, 1), std::pair(4, 0)}) {
    ScoredScene scene({{{450, 500}}, {{550, 100}, 90}});
    scene.world.tanks[1].intent = {.target_speed = 8, .turn_rate = static_cast<double>(turn_rate)};
    scene.play(12);
    scene.fire();
    scene.play(45);
    EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(0, linear, 1)) << turn_rate;
  }
}

TEST(PlayScorer, NoAimKnowsOfAMoveThatBeganAfterTheGunWasTurned) {
  // The target creeps a unit a turn, and has moved over 30 units when the shot arrives. An aim
  // sees its first step only if another turn passes before the shot.
  for (const auto& [turns_before_shot, hits] : {std::pair(1, 0), std::pair(2, 1)}) {
    ScoredScene scene({{{100, 300}, 180}, {{600, 300}, 90}});
    scene.world.tanks[1].intent.target_speed = 1;
    scene.play(turns_before_shot);
    scene.fire();
    scene.play(45);
    EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(0, hits, hits));
  }
}

TEST(PlayScorer, AShotThatIsShotDownHitsWithNoAim) {
  // The two bullets leave at the same angle to the line between the bots, and meet half way.
  ScoredScene scene({{{100, 300}, 2}, {{450, 300}, 178}});
  scene.fire(2);
  scene.play(13);
  ASSERT_THAT(scene.world.bullets, testing::IsEmpty());
  scene.play(30);
  EXPECT_EQ(scene.scorer.tally(0).shots, 1);
  EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(0, 0, 0));
}

TEST(PlayScorer, AShotThatIsInTheAirWhenTheRoundEndsHitsWithNoAim) {
  ScoredScene scene({{{100, 300}}, {{400, 300}}});
  scene.fire();
  start_round(scene.world, std::array{Motion{{100, 300}}, Motion{{400, 300}}});
  scene.play(60);
  EXPECT_EQ(scene.scorer.tally(0).shots, 1);
  EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(0, 0, 0));
}

TEST(PlayScorer, ATeammateInTheWayStopsEveryAim) {
  ScoredScene scene({{{100, 300}, 0, 0}, {{200, 300}, 0, 0}, {{400, 300}, 0, 1}});
  scene.fire();
  scene.play(40);
  EXPECT_EQ(scene.world.tanks[1].tick.self.energy, 90);
  EXPECT_EQ(scene.scorer.tally(0).hits, 0);
  EXPECT_EQ(scene.scorer.tally(0).enemy_hits, 0);
  EXPECT_THAT(scene.scorer.tally(0).would_hit, ElementsAre(0, 0, 0));
}

TEST(PlayScorer, InAMeleeAShotIsTakenAtTheEnemyThatItComesClosestTo) {
  ScoredScene scene({{{100, 300}, 10}, {{100, 400}}, {{600, 300}}});
  scene.fire();
  scene.play(50);
  EXPECT_EQ(scene.scorer.tally(1).enemy_shots, 0);
  EXPECT_EQ(scene.scorer.tally(2).enemy_shots, 1);
}

TEST(PlayScorer, AWallAtFullSpeedCostsThreeEnergyOnce) {
  ScoredScene scene({{{700, 100}}, {{400, 500}}});
  scene.world.tanks[0].intent.target_speed = 8;
  scene.play(30);
  EXPECT_EQ(scene.scorer.tally(0).wall_energy, 3);
  EXPECT_EQ(scene.scorer.tally(1).wall_energy, 0);
}

TEST(PlayScorer, ARamCostsBothBotsButOnlyOneIsRammed) {
  ScoredScene scene({{{100, 300}}, {{150, 300}}});
  scene.world.tanks[0].intent.target_speed = 8;
  scene.play(10);
  const double lost = 100 - scene.world.tanks[0].tick.self.energy;
  ASSERT_GT(lost, 0);
  EXPECT_NEAR(scene.scorer.tally(0).ram_energy, lost, 1e-9);
  EXPECT_EQ(scene.scorer.tally(0).rammed_energy, 0);
  EXPECT_NEAR(scene.scorer.tally(1).rammed_energy, lost, 1e-9);
}

TEST(PlayScorer, ASpinningRadarScansTheEnemyOnceInEightTurnsAndADroidHasNoRadar) {
  // Each sweep is 45 degrees wide, and the enemy and the teammate lie well inside different ones.
  ScoredScene scene({{{400, 300}, 20, 0}, {{100, 300}, 0, 0, true}, {{700, 300}, 0, 1}});
  scene.world.tanks[0].intent.radar_turn_rate = 45;
  scene.play(80);
  EXPECT_EQ(scene.scorer.tally(0).radar_turns, 82);
  EXPECT_EQ(scene.scorer.tally(0).scan_turns, 10);
}

TEST(PlayScorer, ABotsOwnAimWouldHitAboutWhatTheBotHits) {
  for (const auto& [bot, aim] :
       {std::pair("turret", 0), {"walls", 0}, {"walls-linear", 1}, {"orbiter", 2}}) {
    for (const char* opponent : {"circler", "wanderer", "shielder"}) {
      const BattleResult result = fight({bot, opponent}, {.rounds = 10, .tallies_play = true});
      const PlayTally play = result.sides[0].play.value();
      ASSERT_GT(play.shots, 50);
      EXPECT_NEAR(play.would_hit[aim], play.hits, 0.04 * play.shots) << bot << ' ' << opponent;
      EXPECT_EQ(result.sides[1].play.value().enemy_shots, play.shots);
      EXPECT_EQ(result.sides[1].play.value().enemy_hits, play.hits);
    }
  }
}

}  // namespace
}  // namespace epicycle::arena
