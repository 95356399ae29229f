#include "bot/gun/power.hpp"

#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

TEST(Power, FallsWithDistanceAndWithOurEnergy) {
  Settings settings;
  settings.set("power.min", 1);
  settings.set("power.far_distance", 600);
  EXPECT_EQ(power_by_distance(settings, 100, 100, 100), 3);
  EXPECT_EQ(power_by_distance(settings, 400, 100, 100), 2);
  EXPECT_EQ(power_by_distance(settings, 900, 100, 100), 1);
  EXPECT_EQ(power_by_distance(settings, 400, 15, 100), 1);
}

TEST(Power, TheKillingShotTakesTheEnemyJustBelowZero) {
  for (const double energy : {0.5, 3.99, 4.0, 9.0, 15.0}) {
    const double left = energy - rules::bullet_damage(killing_power(energy));
    EXPECT_LT(left, 0);
    EXPECT_GT(left, -0.1);
  }
}

TEST(Power, AShotIsLegalAndNeverDisablesUs) {
  const Settings settings;
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double energy = random.uniform(0, 4);
    const double power =
        affordable_power(settings, random.uniform(0, 5), energy, random.uniform(0, 30));
    ASSERT_TRUE(energy < 0.3 || power > 0);
    ASSERT_TRUE(power == 0 || (power >= rules::min_power && power <= 3 && energy - power > 0.01));
  }
}

TEST(PowerByDistance, TheMaximumHoldsEvenBelowTheMinimum) {
  Settings capped = Settings();
  capped.set("power.max", 0.5);
  EXPECT_EQ(power_by_distance(capped, 1000, 100, 100), 0.5);
}

}  // namespace epicycle
