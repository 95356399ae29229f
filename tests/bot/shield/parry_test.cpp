#include "bot/shield/parry.hpp"

#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "bot/shield/aim_predictor.hpp"

namespace epicycle {

TEST(Parry, PutsTheBulletInItsShadow) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const double power = random.uniform(0.3, 3);
    const Wave wave{.source = {50, 300},
                    .power = power,
                    .speed = rules::bullet_speed(power),
                    .axis = {1, 0},
                    .degrees_per_factor = 30};
    const Vec2 muzzle{random.uniform(200, 750), 300.5};
    const std::optional<Parry> parry = plan_parry(Settings(), wave, 0, muzzle, 2);
    ASSERT_TRUE(parry) << i;
    const BulletPath flight{muzzle, 2,
                            unit_vector(parry->direction) * rules::bullet_speed(parry->power)};
    ASSERT_TRUE(cast_shadow({800, 600}, wave, flight, 0).factors.contains(0)) << i;
  }
}

TEST(Parry, ThereIsNoneAtPointBlank) {
  EXPECT_FALSE(plan_parry(Settings(), {.power = 2, .speed = 14, .axis = {1, 0}}, 0, {60, 0.5}, 2));
}

namespace {

// For a shot on which the rules are a degree apart, and we last stepped to that side.
AimPredictor::AimInputs inputs_at(double bearing, double side, double escape_angle = 35) {
  return {{bearing, bearing + 1, bearing + 2, bearing + 3, bearing + 4},
          {1, side, escape_angle, escape_angle * side, 0.2 * side}};
}

}  // namespace

TEST(AimPredictor, LearnsARuleOrAConstantOffsetFromOneBullet) {
  const Settings settings;
  for (const double offset : {0.0, 3.0, -0.029}) {
    AimPredictor predictor(settings);
    predictor.confirm(inputs_at(90, 1), 90 + offset);
    EXPECT_NEAR(predictor.predict(inputs_at(10, -1)), 10 + offset, 1e-9);
  }
}

TEST(AimPredictor, LearnsAnOffsetThatChangesSidesOrIsAGuessFactor) {
  const Settings settings;
  AimPredictor sided(settings);
  sided.confirm(inputs_at(90, 1), 90.034);
  sided.confirm(inputs_at(50, -1, 30), 49.966);
  EXPECT_NEAR(sided.predict(inputs_at(10, -1, 45)), 9.966, 1e-9);

  AimPredictor binned(settings);
  binned.confirm(inputs_at(90, 1, 35), 90.35);
  binned.confirm(inputs_at(50, -1, 30), 49.7);
  EXPECT_NEAR(binned.predict(inputs_at(10, 1, 45)), 10.45, 1e-9);
}

TEST(AimPredictor, OneOddBulletDoesNotOutweighAHabit) {
  const Settings settings;
  AimPredictor predictor(settings);
  predictor.confirm(inputs_at(90, 1), 90);
  predictor.confirm(inputs_at(50, 1), 51.5);
  EXPECT_EQ(predictor.predict(inputs_at(10, 1)), 10);
}

}  // namespace epicycle
