#include "tracking/shot_detector.hpp"

#include <gtest/gtest.h>

namespace epicycle {

class ShotDetectorTest : public testing::Test {
 protected:
  static constexpr BotId us = 1;

  ShotDetectorTest() { wait(40); }

  /// The power detected on a turn that takes `drop` from the scanned energy, or 0.
  double next(double drop, Events events = {}) {
    enemy.energy -= drop;
    const auto shot =
        detector.update({.round = 1, .turn = ++turn, .events = std::move(events)}, &enemy);
    return shot ? shot->power : 0;
  }
  void wait(int turns) {
    for (int i = 0; i < turns; ++i) ASSERT_EQ(next(0), 0);
  }
  void reach_wall() { enemy.position.x = 782, enemy.speed = 0; }

  Scan enemy{{{400, 300}, 0, 8}, 2, 100};
  ShotDetector detector{Game{.my_id = us}, 2};
  int turn = 0;
};

TEST_F(ShotDetectorTest, ADropIsAShotUnlessTheGunIsHot) {
  EXPECT_DOUBLE_EQ(next(2), 2);
  wait(13);
  EXPECT_EQ(next(1), 0);
  EXPECT_NEAR(next(0.1), 0.1, 1e-9);
}

TEST_F(ShotDetectorTest, PowerAboveThreeIsPaidButFiredAsThree) { EXPECT_EQ(next(5), 3); }

TEST_F(ShotDetectorTest, InACrowdALargeDropIsAnotherBotsHit) {
  enemy.energy -= 10;
  Tick tick{.round = 1, .turn = ++turn};
  tick.self.enemy_count = 3;
  EXPECT_FALSE(detector.update(tick, &enemy));
}

TEST_F(ShotDetectorTest, AShotBetweenScansIsDatedToTheMiddleOfTheGap) {
  enemy.energy -= 1;
  EXPECT_EQ(detector.update({.round = 1, .turn = turn + 9}, &enemy).value().turn, turn + 4);
}

TEST_F(ShotDetectorTest, HitsShowInTheNextScan) {
  next(0, {.hits = {{.bullet = {.owner = us, .power = 0.5}, .victim = 2, .damage = 2}}});
  EXPECT_EQ(next(2, {.hits = {{.bullet = {.owner = 2, .power = 2}, .victim = us}}}), 0);
  EXPECT_DOUBLE_EQ(next(1.5 - 6), 1.5);
}

TEST_F(ShotDetectorTest, ACollisionShowsInTheSameScan) {
  EXPECT_EQ(next(0.6, {.collisions = {{.other = 2}}}), 0);
  EXPECT_NEAR(next(1.6, {.collisions = {{.other = 2}}}), 1, 1e-9);
}

TEST_F(ShotDetectorTest, WallDamageIsNoShot) {
  reach_wall();
  EXPECT_EQ(next(3), 0);
}

TEST_F(ShotDetectorTest, AShotWhileHittingAWallIsFound) {
  reach_wall();
  EXPECT_NEAR(next(3 + 1.2), 1.2, 1e-9);
}

TEST_F(ShotDetectorTest, ASuddenStopInTheOpenIsNoWall) {
  enemy.speed = 0;
  EXPECT_EQ(next(3), 3);
}

TEST_F(ShotDetectorTest, TheDrainOfInactivityIsNoShot) {
  wait(452 - turn);
  EXPECT_EQ(next(0.1), 0);
  EXPECT_NEAR(next(0.2), 0.1, 1e-9);
}

}  // namespace epicycle
