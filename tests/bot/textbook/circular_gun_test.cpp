#include "bot/textbook/circular_gun.hpp"

#include <gtest/gtest.h>

#include "api/game/bearing.hpp"
#include "api/game/random.hpp"
#include "arena/simulator/contact.hpp"

namespace epicycle {

class CircularGunTest : public testing::Test {
 protected:
  static Track track(const Motion& motion, double turn_rate) {
    return {{{motion, 2, 100}, 100, turn_rate, motion.speed}};
  }
  Vec2 aim(const Track& enemy, Vec2 muzzle, int age = 0, double power = 2) const {
    return aim_point(settings, field, enemy, {100 + age, muzzle, power});
  }
  /// For an enemy that stands 360 to the east, and so is 2.87 degrees from centre to edge.
  Intent work(double gun_direction, int age = 0, Vec2 next_position = {100, 100}) const {
    Tick tick{.turn = 100 + age};
    tick.self.position = {100, 100};
    tick.self.gun_direction = gun_direction;
    Intent intent;
    aim_and_fire_textbook_gun(settings, field, tick, next_position, track({{460, 100}}, 0), intent);
    return intent;
  }

  int turns(std::string_view key) const { return static_cast<int>(settings.get(key)); }

  Settings settings;
  Field field{5000, 5000};
};

TEST_F(CircularGunTest, HitsAnyBotThatHoldsItsSpeedAndTurnRate) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    Motion enemy{{2500, 2500}, random.uniform(0, 360), random.uniform(-8, 8)};
    const double turn_rate = random.uniform(-1, 1) * rules::max_turn_rate(enemy.speed);
    const Vec2 muzzle =
        enemy.position + unit_vector(random.uniform(0, 360)) * random.uniform(150, 600);
    const double power = random.uniform(0.1, 3);
    const int age = random.below(9);
    const Vec2 point = aim(track(enemy, turn_rate), muzzle, age, power);

    const BulletPath bullet{muzzle, age, unit_towards(muzzle, point) * rules::bullet_speed(power)};
    bool hit = false;
    for (int turn = 1; turn < 250 && !hit; ++turn) {
      enemy = rules::drive(enemy, enemy.speed, turn_rate);
      hit = turn > age && arena::segment_touches_bot(bullet.position(turn),
                                                     bullet.position(turn + 1), enemy.position);
    }
    ASSERT_TRUE(hit) << i;
  }
}

TEST_F(CircularGunTest, TheFirstStepIsAlongTheScannedDirection) {
  EXPECT_EQ(aim(track({{100, 100}, 0, 8}, 4), {108, 125}), (Vec2{108, 100}));
}

TEST_F(CircularGunTest, LinearAimIgnoresTheTurnAndHeadOnTheSpeedToo) {
  const Track enemy = track({{1000, 1000}, 0, 8}, 4);
  settings.set("gun.mode", GunMode::linear);
  EXPECT_EQ(aim(enemy, {1000, 770}), (Vec2{1152, 1000}));
  settings.set("gun.mode", GunMode::head_on);
  EXPECT_EQ(aim(enemy, {1000, 770}), enemy.position);
}

TEST_F(CircularGunTest, APathIntoAWallIsClampedOrGivesWayToHeadOn) {
  const Track enemy = track({{4950, 1000}, 0, 8}, 0);
  EXPECT_EQ(aim(enemy, {4900, 500}), (Vec2{4982, 1000}));
  settings.set("gun.wall_prediction", 1 /* head_on */);
  EXPECT_EQ(aim(enemy, {4900, 500}), enemy.position);
}

TEST_F(CircularGunTest, AStaleTrackGetsHeadOnAimAndAVeryStaleOneNoShot) {
  const Track enemy = track({{1000, 1000}, 0, 8}, 0);
  EXPECT_NE(aim(enemy, {500, 500}, turns("gun.stale_turns")), enemy.position);
  EXPECT_EQ(aim(enemy, {500, 500}, turns("gun.stale_turns") + 1), enemy.position);
  EXPECT_GT(work(0, turns("gun.hold_fire_turns")).firepower, 0);
  EXPECT_EQ(work(0, turns("gun.hold_fire_turns") + 1).firepower, 0);
}

TEST_F(CircularGunTest, FiresOnlyWithinTheToleranceOfTheTargetsCircle) {
  settings.set("gun.tolerance", 1);
  EXPECT_GT(work(357.2).firepower, 0);
  EXPECT_EQ(work(357.1).firepower, 0);
}

TEST_F(CircularGunTest, TurnsTheShortWayForAShotFromTheNextPosition) {
  EXPECT_DOUBLE_EQ(work(350).gun_turn_rate, 10);
  EXPECT_EQ(work(100).gun_turn_rate, -20);
  EXPECT_NEAR(work(0, 0, {100, 108}).gun_turn_rate, -to_degrees(std::atan(8.0 / 360)), 1e-9);
}

}  // namespace epicycle
