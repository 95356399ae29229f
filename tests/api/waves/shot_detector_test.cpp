#include "api/waves/shot_detector.hpp"

#include <gtest/gtest.h>

namespace epicycle {

class ShotDetectorTest : public testing::Test {
 protected:
  static constexpr BotId us = 1;

  ShotDetectorTest() { wait(40); }

  /// The power detected on a turn that takes `drop` from the scanned energy, or 0.
  double next(double drop, Events events = {}) {
    enemy.energy -= drop;
    events.scans = {enemy};
    const auto shot = update(tick_on(++turn, std::move(events)));
    return shot ? shot->power : 0;
  }
  std::optional<Shot> update(const Tick& tick) {
    detector.expect(ledger.read(tick));
    return detector.update(tick);
  }
  Tick tick_on(int when, Events events) const {
    Tick tick{.round = 1, .turn = when, .events = std::move(events)};
    tick.self.energy = own_energy;
    return tick;
  }
  void wait(int turns) {
    for (int i = 0; i < turns; ++i) ASSERT_EQ(next(0), 0);
  }
  Events our_hit(double damage) const {
    return {.hits = {{{.owner = us, .power = damage / 4}, 2, damage, enemy.energy - damage}}};
  }
  static Events its_hit(double power) {
    return {.hits = {{.bullet = {.owner = 2, .power = power}, .victim = us}}};
  }
  void reach_wall() { enemy.position.x = 782, enemy.speed = 0; }

  Scan enemy{{{400, 300}, 0, 8}, 2, 100};
  EnergyLedger ledger;
  ShotDetector detector{Game{.my_id = us}, 2};
  int turn = 0;
  double own_energy = 100;
};

TEST_F(ShotDetectorTest, ADropIsAShotUnlessTheGunIsHot) {
  EXPECT_DOUBLE_EQ(next(2), 2);
  wait(13);
  EXPECT_EQ(next(1), 0);
  EXPECT_NEAR(next(0.1), 0.1, 1e-9);
}

TEST_F(ShotDetectorTest, PowerAboveThreeIsPaidButFiredAsThree) { EXPECT_EQ(next(5), 3); }

TEST_F(ShotDetectorTest, InAMeleeALargeDropIsAnotherBotsHit) {
  enemy.energy -= 10;
  Tick tick = tick_on(++turn, {.scans = {enemy}});
  tick.self.enemy_count = 3;
  EXPECT_FALSE(detector.update(tick));
}

TEST_F(ShotDetectorTest, AShotBetweenScansIsDatedToTheMiddleOfTheGap) {
  enemy.energy -= 1;
  enemy.position.x += 9 * 8;
  const Shot shot = detector.update(tick_on(turn + 9, {.scans = {enemy}})).value();
  EXPECT_EQ(shot.turn, turn + 4);
  EXPECT_EQ(shot.turn_error, 4);
  EXPECT_NEAR(shot.muzzle.x, 400 + 4 * 8, 1e-9);
}

TEST_F(ShotDetectorTest, ATeammatesLateScanIsHeldAgainstOurHitsOfItsOwnTurn) {
  const BulletHit hit{.bullet = {.owner = us, .power = 0.5}, .victim = 2, .damage = 2};
  EXPECT_FALSE(update(tick_on(41, {.hits = {hit}})));
  EXPECT_FALSE(detector.update(tick_on(41, {.scans = {enemy}})));
  EXPECT_FALSE(update(tick_on(42, {})));
  EXPECT_EQ(detector.energy(), 98);
  enemy.energy -= 2 + 1.5;
  const Shot shot = detector.update(tick_on(42, {.scans = {enemy}})).value();
  EXPECT_EQ(shot.power, 1.5);
  EXPECT_EQ(shot.turn, 41);
}

TEST_F(ShotDetectorTest, HitsThatShowInTheNextScanAreNoShots) {
  EXPECT_EQ(next(0, our_hit(2)), 0);
  EXPECT_EQ(next(2, its_hit(2)), 0);
  EXPECT_DOUBLE_EQ(next(1.5 - 6), 1.5);
}

TEST_F(ShotDetectorTest, HitsThatShowInTheSameScanAreNoShots) {
  EXPECT_EQ(next(2, our_hit(2)), 0);
  EXPECT_EQ(next(0), 0);
  EXPECT_EQ(next(-6, its_hit(2)), 0);
  EXPECT_DOUBLE_EQ(next(1.5), 1.5);
}

TEST_F(ShotDetectorTest, ARefundAloneShowsThatScansComeLast) {
  EXPECT_EQ(next(-3, its_hit(1)), 0);
  EXPECT_EQ(next(0), 0);
  EXPECT_EQ(detector.energy(), 103);
}

TEST_F(ShotDetectorTest, AShotOnTheTurnOfTheFirstRefundHasItsTruePowerIfScansComeFirst) {
  EXPECT_DOUBLE_EQ(next(0.5, its_hit(0.5)), 0.5);
  EXPECT_EQ(detector.energy(), 101);
}

TEST_F(ShotDetectorTest, AShotOnTheTurnOfTheFirstRefundHasItsTruePowerIfScansComeLast) {
  EXPECT_DOUBLE_EQ(next(0.5 - 1.5, its_hit(0.5)), 0.5);
  EXPECT_EQ(detector.energy(), 101);
}

TEST_F(ShotDetectorTest, AShotThatOutweighsTheFirstRefundIsKnownByItsUsualPower) {
  EXPECT_DOUBLE_EQ(next(2), 2);
  wait(20);
  EXPECT_NEAR(next(2 - 0.3, its_hit(0.1)), 2, 1e-9);
}

TEST_F(ShotDetectorTest, AShotOnTheTurnOfOurFirstHitHasItsTruePowerIfScansComeLast) {
  Events events = our_hit(0.5);
  events.hits[0].victim_energy -= 1;
  EXPECT_DOUBLE_EQ(next(1.5, events), 1);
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

TEST_F(ShotDetectorTest, AShotLikeTheLastIsFoundWhenTheEnemyStopsAtAWallByChoice) {
  ASSERT_NEAR(next(1.2), 1.2, 1e-9);
  wait(13);
  reach_wall();
  EXPECT_NEAR(next(1.2), 1.2, 1e-9);
}

TEST_F(ShotDetectorTest, ASuddenStopInTheOpenIsNoWall) {
  enemy.speed = 0;
  EXPECT_EQ(next(3), 3);
}

TEST_F(ShotDetectorTest, TheDrainOfInactivityIsNoShot) {
  own_energy -= 0.1;
  EXPECT_EQ(next(0), 0);
  own_energy -= 0.1;
  EXPECT_EQ(next(0.1), 0);
  EXPECT_NEAR(next(0.2), 0.1, 1e-9);
}

TEST_F(ShotDetectorTest, ADrainThatShowsInTheSameScanIsNoShotWhenItStartsOrEnds) {
  for (int i = 0; i < 3; ++i) {
    own_energy -= 0.1;
    EXPECT_EQ(next(0.1), 0);
  }
  EXPECT_EQ(next(2, our_hit(2)), 0);
  EXPECT_NEAR(next(0.1), 0.1, 1e-9);
}

TEST_F(ShotDetectorTest, ATickThatNeverCameNeitherStartsNorShortensADrain) {
  own_energy -= 0.1;  // The missing tick told of a shot of ours.
  ++turn;
  EXPECT_EQ(next(0), 0);
  EXPECT_EQ(detector.energy(), 100);

  own_energy -= 0.1;
  EXPECT_EQ(next(0), 0);
  own_energy -= 0.2;
  ++turn;
  EXPECT_EQ(next(0.2), 0);
  own_energy -= 0.1;
  EXPECT_EQ(next(0.1), 0);
}

TEST_F(ShotDetectorTest, TheDrainGoesOnWhileAWallHidesItInOurOwnEnergy) {
  own_energy -= 0.1;
  EXPECT_EQ(next(0), 0);
  own_energy -= 0.1 + 3;
  EXPECT_EQ(next(0.1, {.hit_wall = true}), 0);
  own_energy -= 0.1;
  EXPECT_EQ(next(0.1), 0);
}

}  // namespace epicycle
