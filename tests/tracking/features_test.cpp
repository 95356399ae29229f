#include "tracking/features.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "tracking/launch.hpp"

namespace epicycle {
namespace {

// The features of a shot that needs 30 turns to reach a target due east, which has driven as
// `speed_on` and `turn_rate` say for 50 turns, and now faces `direction`.
Features features_at(Vec2 place, double direction, const std::function<double(int)>& speed_on,
                     double turn_rate = 0) {
  const Vec2 shooter = place - Vec2{420, 0};
  std::array<Motion, 51> path;
  path[50] = {place, direction, speed_on(50)};
  for (int turn = 49; turn >= 0; --turn) {
    const Motion& next = path[turn + 1];
    const double before = next.direction - turn_rate;
    path[turn] = {next.position - unit_vector(before) * next.speed, before, speed_on(turn)};
  }
  History history;
  for (int turn = 0; turn <= 50; ++turn) history.add({path[turn], turn, shooter});
  return launch_wave({2000, 2000}, history, {51, shooter, 2}).features;
}

double full_speed(int /*turn*/) { return 8; }

}  // namespace

TEST(Features, OfATargetThatCrossesTheLineOfFireInTheOpen) {
  const Features features = features_at({1000, 1000}, 90, full_speed);
  EXPECT_FLOAT_EQ(features[feature("flight_time")], 30.0F / 80);
  EXPECT_FLOAT_EQ(features[feature("power")], 2.0F / 3);
  EXPECT_FLOAT_EQ(features[feature("approach")], 0.5);
  EXPECT_FLOAT_EQ(features[feature("turn_rate")], 0.5);
  EXPECT_FLOAT_EQ(features[feature("speed_gain")], 2.0F / 3);
  EXPECT_FLOAT_EQ(features[feature("since_reversal")], 50.0F / 60);
  for (const std::size_t whole :
       {feature("speed"), feature("lateral_speed"), feature("travel_8"), feature("travel_45"),
        feature("room_ahead"), feature("wall_ahead")}) {
    EXPECT_FLOAT_EQ(features[whole], 1) << feature_table[whole].name;
  }
}

TEST(Features, OfATargetThatDrivesAtTheShooter) {
  const Features features = features_at({1000, 1000}, 150, full_speed);
  EXPECT_FLOAT_EQ(features[feature("lateral_speed")], 0.5);
  EXPECT_NEAR(features[feature("approach")], (1 + std::sqrt(0.75)) / 2, 1e-6);
  EXPECT_FLOAT_EQ(features[feature("travel_20")], 0.75);
}

TEST(Features, OfATargetThatHasJustReversedTowardsAWall) {
  const Features features =
      features_at({1000, 18 + 90}, 90, [](int turn) { return turn < 47 ? 1 : 46 - turn; });
  EXPECT_FLOAT_EQ(features[feature("speed")], 0.5);
  EXPECT_FLOAT_EQ(features[feature("previous_speed")], 3.0F / 8);
  EXPECT_FLOAT_EQ(features[feature("speed_gain")], 1);
  EXPECT_FLOAT_EQ(features[feature("since_reversal")], 3.0F / 60);
  EXPECT_FLOAT_EQ(features[feature("since_speed_change")], 0);
  EXPECT_FLOAT_EQ(features[feature("wall_ahead")], 90.0F / 360);
  EXPECT_FLOAT_EQ(features[feature("wall_behind")], 1);
  EXPECT_LT(features[feature("room_ahead")], 0.7);
  EXPECT_FLOAT_EQ(features[feature("room_behind")], 1);
}

TEST(Features, AreTheSameInAMirror) {
  const Features left = features_at({1000, 1800}, 70, full_speed, 1);
  const Features right = features_at({1000, 200}, -70, full_speed, -1);
  EXPECT_FLOAT_EQ(left[feature("turn_rate")], 0.55F);
  for (std::size_t i = 0; i < feature_count; ++i) {
    EXPECT_NEAR(left[i], right[i], 1e-5) << feature_table[i].name;
  }
}

}  // namespace epicycle
