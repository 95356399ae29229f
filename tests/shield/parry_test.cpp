#include "shield/parry.hpp"

#include <gtest/gtest.h>

#include "game/random.hpp"
#include "shield/aim_predictor.hpp"
#include "tracking/shadow.hpp"

namespace epicycle {

TEST(Parry, PutsTheBulletInItsShadow) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const double power = random.uniform(0.3, 3);
    const Wave wave{.source = {50, 300},
                    .power = power,
                    .speed = rules::bullet_speed(power),
                    .axis = {1, 0},
                    .unit = 30};
    const Vec2 muzzle{random.uniform(200, 750), 300.5};
    const std::optional<Parry> parry = plan_parry(default_settings().shield, wave, 0, muzzle, 2);
    ASSERT_TRUE(parry) << i;
    const Flight flight{muzzle, 2,
                        unit_vector(parry->direction) * rules::bullet_speed(parry->power)};
    ASSERT_TRUE(cast_shadow({800, 600}, wave, flight, 0).span.contains(0)) << i;
  }
}

TEST(Parry, ThereIsNoneAtPointBlank) {
  EXPECT_FALSE(plan_parry(default_settings().shield, {.power = 2, .speed = 14, .axis = {1, 0}}, 0,
                          {60, 0.5}, 2));
}

TEST(AimPredictor, AFailedParryRulesOutEveryRuleThatAgreedWithIt) {
  const Settings settings = default_settings();
  AimPredictor predictor(settings.shield);
  const AimPredictor::Bearings bearings{90, 90, 91, 92, 93};
  predictor.refute(bearings, predictor.predict(bearings));
  EXPECT_EQ(predictor.predict({10, 11, 12, 13, 14}), 12);
  predictor.confirm(bearings, 93);
  EXPECT_EQ(predictor.predict({10, 11, 12, 13, 14}), 14);
}

}  // namespace epicycle
