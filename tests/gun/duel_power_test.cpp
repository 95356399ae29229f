#include "gun/duel_power.hpp"

#include <gtest/gtest.h>

namespace epicycle {
namespace {

/// Each bot has hit with that many of 200 shots from 500 away, where a random gun hits with 12.
struct Odds {
  int our_hits = 12;
  int enemy_hits = 12;
  double our_energy = 100;
  double enemy_energy = 100;
  double range = 500;
  double max_power = 3;
};

double power_at(const Odds& odds) {
  Settings settings = default_settings();
  settings.power.max = odds.max_power;
  DuelRecord record(settings.tracker);
  for (int shot = 0; shot < 200; ++shot) {
    record.our_hit_rate.add_shot(500, 2);
    record.enemy_hit_rate.add_shot(500, 2);
  }
  for (int hit = 0; hit < odds.our_hits; ++hit) record.our_hit_rate.add_hit();
  for (int hit = 0; hit < odds.enemy_hits; ++hit) record.enemy_hit_rate.add_hit();
  const Game game;
  ShotRecord shots;
  Enemy enemy(game, 2, shots, shots);
  enemy.detect_shot({Tick{.turn = 1, .events = {.scans = {{{}, 2, odds.enemy_energy}}}}});
  return duel_power(settings.power, Duel(enemy, record), odds.our_energy, odds.range);
}

}  // namespace

TEST(DuelPower, AnEasyTargetGetsHardShotsUpToTheLimit) {
  EXPECT_GT(power_at({.our_hits = 150}), 2.4);
  EXPECT_EQ(power_at({.our_hits = 150, .max_power = 2}), 2);
}

TEST(DuelPower, AnEnemyThatDodgesIsOutlastedUntilItComesNear) {
  EXPECT_LT(power_at({}), 1);
  EXPECT_GT(power_at({.range = 80}), 2);
}

TEST(DuelPower, ARoundThatIsLostAnywayIsSpentOnDamage) {
  EXPECT_GT(power_at({.enemy_hits = 60, .our_energy = 30}), 2);
}

TEST(DuelPower, NoShotIsStrongerThanKillsOrThanWeCanPay) {
  EXPECT_LT(power_at({.our_hits = 150, .enemy_energy = 2}), 0.51);
  EXPECT_EQ(power_at({.our_hits = 150, .our_energy = 0.15}), 0);
}

}  // namespace epicycle
