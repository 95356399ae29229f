#include <gmock/gmock.h>

#include "arena/scene.hpp"

namespace epicycle::arena {
namespace {

/// Plays two against two, and returns the score of the first bot. Its one shot kills both enemies,
/// which stand on either side of the bullet's path.
Score winner_of_a_double_kill(const Server& server) {
  World world =
      stage({{{100, 300}, 0, 0}, {{100, 100}, 0, 0}, {{310, 317}, 0, 1}, {{325, 283}, 0, 1}},
            {.server = server});
  world.tanks[2].tick.self.energy = world.tanks[3].tick.self.energy = 1;
  fire_once(world, world.tanks[0], 0.5);
  EXPECT_TRUE(world.round_over);
  return world.tanks[0].score;
}

TEST(Scoring, VersionOnePaysOnceATurnAndHasNoLastSurvivorAmongTwo) {
  const Score score = winner_of_a_double_kill(server_1_1);
  EXPECT_EQ(score.survival, 50);
  EXPECT_EQ(score.last_survivor_bonus, 0);
}

TEST(Scoring, VersionTwoPaysForEachOpponent) {
  const Score score = winner_of_a_double_kill(server_1_4);
  EXPECT_EQ(score.survival, 100);
  EXPECT_EQ(score.last_survivor_bonus, 20);
}

TEST(Scoring, OnlyVersionOnePaysForOutlivingATeammate) {
  for (const Server& server : {server_1_1, server_1_4}) {
    World world =
        stage({{{100, 300}, 0, 0}, {{300, 300}, 0, 1}, {{300, 100}, 0, 1}}, {.server = server});
    world.tanks[1].tick.self.energy = 1;
    fire_once(world, world.tanks[0], 1);
    EXPECT_EQ(world.tanks[2].round_score.survival, server.scoring == Scoring::per_turn ? 50 : 0);
  }
}

TEST(Scoring, DamageIsCappedAtTheVictimsEnergyAndAKillAddsAFifth) {
  World world = stage_duel();
  world.tanks[1].tick.self.energy = 10;
  fire_once(world, world.tanks[0], 3);
  const Score& score = world.tanks[0].score;
  EXPECT_EQ(score.bullet_damage, 10);
  EXPECT_EQ(score.total(), 10 + 2 + 50 + 10);
  EXPECT_EQ(score.first_places, 1);
  EXPECT_TRUE(world.tanks[0].tick.events.won_round);
}

TEST(Scoring, ARamPaysDoubleAndItsKillThreeTenths) {
  World world = stage({{{100, 300}}, {{136.5, 300}}});
  world.tanks[1].tick.self.energy = 0.5;
  world.tanks[0].intent.target_speed = 8;
  play_turn(world);
  EXPECT_DOUBLE_EQ(world.tanks[0].score.ram_damage, 1.2);
  EXPECT_DOUBLE_EQ(world.tanks[0].score.ram_kill_bonus, 0.18);
  EXPECT_EQ(world.tanks[1].score.total(), 0);
}

TEST(Scoring, BotsThatDieTogetherAreAllLastSurvivorsInVersionOne) {
  World world = stage_duel({.max_inactivity_turns = 0, .server = server_1_1});
  for (Tank& tank : world.tanks) tank.tick.self.energy = 0.05;
  play_turn(world);
  for (const Score& score : world.side_scores) {
    EXPECT_EQ(score.total(), 20);
    EXPECT_EQ(score.rank, 1);
  }
}

TEST(Scoring, NobodyIsFirstWhenNobodyScores) {
  World world = stage_duel({.max_inactivity_turns = 0, .server = server_1_4});
  for (Tank& tank : world.tanks) tank.tick.self.energy = 0.05;
  play_turn(world);
  ASSERT_TRUE(world.round_over);
  for (const Tank& tank : world.tanks) EXPECT_FALSE(tank.tick.events.won_round);
  for (const Score& score : world.side_scores) EXPECT_EQ(score.first_places + score.rank, 0);
}

TEST(Scoring, SidesThatAllScoreNothingHaveNoShare) {
  EXPECT_EQ(share({.sides = std::vector<SideResult>(4)}, 0), 0);
  EXPECT_EQ(pairwise_share({}, {}), 0);
}

}  // namespace
}  // namespace epicycle::arena
