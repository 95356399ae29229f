// tests/arena/conformance holds these same rules against recorded games of the official server.
#include "epicycle/rules.hpp"

#include <gtest/gtest.h>

namespace epicycle::rules {

TEST(Speed, GainsOneAndLosesTwo) {
  EXPECT_EQ(next_speed(0, 8), 1);
  EXPECT_EQ(next_speed(0, -0.25), -0.25);
  EXPECT_EQ(next_speed(7.5, 100), 8);
  EXPECT_EQ(next_speed(8, 0.01), 6);
  EXPECT_EQ(next_speed(-8, -7), -7);
}

TEST(Speed, ATargetOfZeroStopsAtOnce) {
  EXPECT_EQ(next_speed(8, 0), 0);
  EXPECT_EQ(next_speed(-8, 0), 0);
}

TEST(Speed, ReversingHalvesAndTakesOneWhateverTheTarget) {
  EXPECT_EQ(next_speed(8, -8), 3);
  EXPECT_EQ(next_speed(3, -0.001), 0.5);
  EXPECT_EQ(next_speed(0.5, -8), -0.75);
  EXPECT_EQ(next_speed(-8, 1), -3);
}

TEST(Driving, MovesAlongTheOldDirectionAndTurnsByTheNewSpeed) {
  const Motion next = drive({{100, 100}, 0, 7}, 8, -90);
  EXPECT_EQ(next.position, (Vec2{108, 100}));
  EXPECT_EQ(next.direction, 356);
}

TEST(Walls, PullABotBackAlongItsStep) {
  EXPECT_EQ(stop_at_wall({800, 600}, {20, 100}, {16, 106}), (Vec2{18, 103}));
  EXPECT_EQ(stop_at_wall({800, 600}, {100, 580}, {104, 588}), (Vec2{101, 582}));
  EXPECT_EQ(stop_at_wall({800, 600}, {100, 100}, {108, 100}), (Vec2{108, 100}));
}

TEST(Bullets, DoMoreDamageAboveAPowerOfOne) {
  EXPECT_EQ(bullet_damage(0.5), 2);
  EXPECT_EQ(bullet_damage(3), 16);
  EXPECT_EQ(bullet_speed(3), 11);
}

}  // namespace epicycle::rules
