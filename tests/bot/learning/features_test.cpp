#include "bot/learning/features.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "api/waves/bullet_path.hpp"
#include "bot/waves/wave.hpp"

namespace epicycle {
namespace {

constexpr double step = 0.6 / Features::top_byte;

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
  EXPECT_NEAR(features[feature("flight_time")], 30.0F / 80, step);
  EXPECT_NEAR(features[feature("range")], 420.0 / 900, step);
  EXPECT_NEAR(features[feature("distance_10")], 1, step);
  EXPECT_NEAR(features[feature("lateral_gain")], 0.5, step);
  EXPECT_NEAR(features[feature("power")], 2.0F / 3, step);
  EXPECT_NEAR(features[feature("approach")], 0.5, step);
  EXPECT_NEAR(features[feature("turn_rate")], 0.5, step);
  EXPECT_NEAR(features[feature("speed_gain")], 2.0F / 3, step);
  EXPECT_NEAR(features[feature("since_reversal")], 50.0F / 60, step);
  for (const std::size_t whole :
       {feature("speed"), feature("lateral_speed"), feature("travel_8"), feature("travel_30"),
        feature("room_ahead"), feature("wall_ahead")}) {
    EXPECT_NEAR(features[whole], 1, step) << feature_table[whole].name;
  }
}

TEST(Features, OfATargetThatDrivesAtTheShooter) {
  const Features features = features_at({1000, 1000}, 150, full_speed);
  EXPECT_NEAR(features[feature("lateral_speed")], 0.5, step);
  EXPECT_NEAR(features[feature("approach")], (1 + std::sqrt(0.75)) / 2, step);
  EXPECT_NEAR(features[feature("travel_20")], 0.75, step);
  EXPECT_NEAR(features[feature("closing_speed")], (1 + std::sqrt(0.75)) / 2, step);
}

TEST(Features, OfATargetThatHasJustReversedTowardsAWall) {
  const Features features =
      features_at({1000, 18 + 90}, 90, [](int turn) { return turn < 47 ? 1 : 46 - turn; });
  EXPECT_NEAR(features[feature("speed")], 0.5, step);
  EXPECT_NEAR(features[feature("previous_speed")], 3.0F / 8, step);
  EXPECT_NEAR(features[feature("speed_gain")], 1, step);
  EXPECT_NEAR(features[feature("since_reversal")], 3.0F / 60, step);
  EXPECT_NEAR(features[feature("since_speed_change")], 0, step);
  EXPECT_NEAR(features[feature("wall_ahead")], 90.0F / 360, step);
  EXPECT_NEAR(features[feature("wall_behind")], 1, step);
  EXPECT_LT(features[feature("room_ahead")], 0.7);
  EXPECT_NEAR(features[feature("room_behind")], 1, step);
}

TEST(Features, AreTheSameInAMirrorButForTheSide) {
  const Features left = features_at({1000, 1800}, 70, full_speed, 1);
  const Features right = features_at({1000, 200}, -70, full_speed, -1);
  EXPECT_NEAR(left[feature("turn_rate")], 0.55F, step);
  EXPECT_EQ(left[feature("side")] + right[feature("side")], 1);
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (i == feature("side")) continue;
    EXPECT_NEAR(left[i], right[i], 2 * step) << feature_table[i].name;
  }
}

}  // namespace epicycle
