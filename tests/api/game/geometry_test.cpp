#include "epicycle/geometry.hpp"

#include <gtest/gtest.h>

#include "api/game/bearing.hpp"
#include "api/game/random.hpp"

namespace epicycle {

TEST(Angles, AHalfTurnIsPositiveEitherWay) {
  EXPECT_EQ(relative_angle(180), 180);
  EXPECT_EQ(relative_angle(-180), 180);
  EXPECT_EQ(relative_angle(540), 180);
  EXPECT_EQ(relative_angle(181), -179);
}

TEST(Angles, ADirectionIsNever360) {
  EXPECT_EQ(absolute_angle(360), 0);
  EXPECT_EQ(absolute_angle(-1e-20), 0);
  EXPECT_EQ(absolute_angle(-90), 270);
}

TEST(Angles, ZeroIsEastAndTheyGrowAnticlockwise) {
  EXPECT_EQ(direction_of({5, 0}), 0);
  EXPECT_DOUBLE_EQ(direction_of({0, 5}), 90);
  EXPECT_DOUBLE_EQ(direction_of({-1, -1}), 225);
}

TEST(Angles, NormalisingKeepsTheDirection) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double angle = random.uniform(-5000, 5000);
    const double absolute = absolute_angle(angle);
    const double relative = relative_angle(angle);
    ASSERT_TRUE(absolute >= 0 && absolute < 360 && relative > -180 && relative <= 180) << angle;
    ASSERT_LT(distance(unit_vector(absolute), unit_vector(angle)), 1e-12) << angle;
    ASSERT_LT(distance(unit_vector(relative), unit_vector(angle)), 1e-12) << angle;
  }
}

TEST(Angles, RotatingAddsDirections) {
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const double a = random.uniform(0, 360);
    const double b = random.uniform(-180, 180);
    const double sum = direction_of(rotated(unit_vector(a) * 7, unit_vector(b)));
    ASSERT_NEAR(relative_angle(sum - a - b), 0, 1e-10);
  }
}

TEST(Angles, TheQuickOneIsWithinAThousandthOfADegree) {
  for (int tenths = -1799; tenths < 1800; ++tenths) {
    ASSERT_NEAR(quick_angle(unit_vector(tenths / 10.0) * 321), tenths / 10.0, 0.001);
  }
  EXPECT_EQ(quick_angle({0, 0}), 0);
}

}  // namespace epicycle
