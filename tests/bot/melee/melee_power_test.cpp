#include "bot/melee/melee_power.hpp"

#include <gtest/gtest.h>

namespace epicycle {
namespace {

// Against an enemy that we have hit with that many of 200 shots.
double power_offered(double own_energy, double enemy_energy, int hits) {
  const Settings settings;
  const Track enemy = start_track({{{500, 100}}, 2, enemy_energy}, 0);
  BotState self{{{100, 100}}, own_energy};
  self.enemy_count = 5;
  HitRate rate(settings);
  for (int shot = 0; shot < 200; ++shot) rate.add_shot(400, 2);
  for (int hit = 0; hit < hits; ++hit) rate.add_hit();
  return MeleePower(settings, {}, self, {.enemies = {&enemy, 1}}).best_option(enemy, 0, rate).power;
}

TEST(MeleePower, AnEasyTargetGetsFullPowerAndAHopelessOneNone) {
  EXPECT_GT(power_offered(100, 100, 120), 2.9);
  EXPECT_EQ(power_offered(100, 100, 4), 0);
}

TEST(MeleePower, ABotThatIsBehindTakesOnlyBetterOdds) {
  EXPECT_GT(power_offered(120, 60, 30), 1.4);
  EXPECT_EQ(power_offered(20, 100, 30), 0);
}

TEST(MeleePower, ADyingEnemyGetsNoMoreThanKillsIt) {
  EXPECT_NEAR(power_offered(100, 3, 120), 0.75, 0.01);
}

}  // namespace
}  // namespace epicycle
