#include "bot/movement/driving.hpp"

#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "bot/movement/pilot.hpp"
#include "bot/textbook/orbit.hpp"

namespace epicycle {

TEST(Steering, ASmoothedStickEndsInsideTheField) {
  const Field field{400, 400};
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Vec2 position{random.uniform(20, 380), random.uniform(20, 380)};
    const Vec2 course = generic::smooth_along_walls(
        field, 1, 140, position, unit_vector(random.uniform(0, 360)), random.chance(0.5) ? 1 : -1);
    ASSERT_NEAR(length(course), 1, 1e-9);
    ASSERT_TRUE(rules::fits(field, position + course * 140)) << i;
  }
}

TEST(Steering, ReversesWhenThatIsTheSmallerTurn) {
  const Intent intent = drive_along({}, {{400, 300}, 10, 0}, {-1, 0});
  EXPECT_EQ(intent.target_speed, -8);
  EXPECT_DOUBLE_EQ(intent.turn_rate, -10);
}

TEST(Pilot, PredictsJustWhatItsIntentDoes) {
  const Settings settings;
  const Field field;
  const std::array pilots{Pilot(settings, field, {300, 300}, 1, 1),
                          Pilot(settings, field, {300, 300}, -1, 1), Pilot(field, {0.6, 0.8})};
  Random random(2);
  Motion real{{500, 200}, 33, 0};
  PredictedBot bot{{real.position, unit_vector(real.direction)}};
  const Pilot* pilot = pilots.data();
  bool go = true;
  for (int turn = 0; turn < 1000; ++turn) {
    if (random.chance(0.04)) {
      pilot = &pilots.at(static_cast<std::size_t>(random.below(3)));
      go = random.chance(0.8);
    }
    const Intent intent = pilot->intent(bot, go);
    real = rules::drive(real, intent.target_speed, intent.turn_rate);
    pilot->advance(bot, go);
    ASSERT_LT(distance(real.position, bot.position), 1e-6) << turn;
    ASSERT_TRUE(rules::fits(field, real.position)) << turn;
  }
}

class OrbitTest : public testing::Test {
 protected:
  OrbitTest() { settings.set("movement.preferred_distance", 300); }

  void drive(int turns) {
    for (int i = 0; i < turns; ++i) {
      const Intent intent = orbit.drive({tick, field, known, &track, random});
      static_cast<Motion&>(tick.self) =
          rules::drive(tick.self, intent.target_speed, intent.turn_rate);
      tick.events = {};
      ++tick.turn;
    }
  }

  Vec2 enemy{1000, 1000};
  Track track = start_track({{enemy}, 2, 100}, 0);
  Field field{2000, 2000};
  KnownBots known;
  Settings settings;
  Orbit orbit{settings};
  Random random{3};
  Tick tick{.turn = 1, .self = {{{1037, 1000}, 180, 0}}};
};

TEST_F(OrbitTest, SettlesAtThePreferredDistanceAndGoesBothWays) {
  drive(300);
  int anticlockwise = 0;
  for (int turn = 0; turn < 1000; ++turn) {
    drive(1);
    ASSERT_NEAR(distance(tick.self.position, enemy), 300, 30);
    const Vec2 velocity = unit_vector(tick.self.direction) * tick.self.speed;
    anticlockwise += cross(tick.self.position - enemy, velocity) > 0 ? 1 : 0;
  }
  EXPECT_NEAR(anticlockwise, 500, 300);
}

TEST_F(OrbitTest, BacksAwayFromWhateverItHasHit) {
  drive(300);
  const Vec2 obstacle = tick.self.position + unit_vector(tick.self.direction) * 36;
  tick.self.speed = 0;
  tick.events.collisions = {{.other = 5, .other_position = obstacle}};
  drive(12);
  EXPECT_GT(distance(tick.self.position, obstacle), 80);
}

}  // namespace epicycle
