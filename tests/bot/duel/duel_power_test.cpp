#include "bot/duel/duel_power.hpp"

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
  /// How hard the enemy has been seen to fire once it had less than 45 energy.
  double enemy_late_power = 2;
};

auto in_duel(const Odds& odds, auto ask) {
  Settings settings;
  settings.set("power.max", odds.max_power);
  DuelRecord record(settings);
  for (int shot = 0; shot < 200; ++shot) {
    record.our_hit_rate.add_shot(500, 2);
    record.enemy_hit_rate.add_shot(500, 2);
  }
  for (int hit = 0; hit < odds.our_hits; ++hit) record.our_hit_rate.add_hit();
  for (int hit = 0; hit < odds.enemy_hits; ++hit) record.enemy_hit_rate.add_hit();
  const Game game;
  ShooterRecord shots;
  Enemy enemy(game, 2, shots, shots);
  Duel duel(settings, enemy, record);
  for (const double energy : {5, 15, 25, 35})
    record.enemy_power.add_shot(energy, odds.enemy_late_power);
  record.enemy_power.add_shot(50, 2);
  duel.update({Tick{.turn = 1, .events = {.scans = {{{{500, 300}}, 2, odds.enemy_energy}}}}},
              nullptr, false);
  return ask(settings, duel);
}

double power_at(const Odds& odds) {
  return in_duel(odds, [&](const Settings& settings, const Duel& duel) {
    return duel_power(settings, duel, odds.our_energy, odds.range);
  });
}

Prices prices_at(const Odds& odds) {
  return in_duel(odds, [&](const Settings& settings, const Duel& duel) {
    return duel_prices(settings, duel, odds.our_energy, odds.range, 1);
  });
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

TEST(DuelPower, EnergyIsKeptForAnEnemyThatFiresLightlyOnceItRunsLow) {
  EXPECT_GT(power_at({.our_hits = 15}), 0.45);
  EXPECT_LT(power_at({.our_hits = 15, .enemy_late_power = 0.15}), 0.3);
}

TEST(DuelPower, ALeadThatCannotBeLostIsSpentOnDamage) {
  EXPECT_GT(power_at({.our_energy = 70, .enemy_energy = 8, .enemy_late_power = 0.15}), 0.45);
}

TEST(DuelPower, EnergyIsDearInACloseRoundAndCheapInOneThatIsWon) {
  EXPECT_GT(prices_at({.our_hits = 20, .our_energy = 70}).our_energy, 0.3);
  EXPECT_LT(prices_at({.our_hits = 20, .enemy_energy = 10}).our_energy, 0.03);
}

TEST(DuelPower, ARoundThatIsLostAnywayIsSpentOnDamage) {
  EXPECT_GT(power_at({.enemy_hits = 60, .our_energy = 30}), 2);
}

TEST(DuelPower, NoShotIsStrongerThanKillsOrThanWeCanPay) {
  EXPECT_LT(power_at({.our_hits = 150, .enemy_energy = 2}), 0.51);
  EXPECT_EQ(power_at({.our_hits = 150, .our_energy = 0.15}), 0);
}

}  // namespace epicycle
