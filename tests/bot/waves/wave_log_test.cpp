#include "bot/waves/wave_log.hpp"

#include <gtest/gtest.h>

namespace epicycle {

/// The target stands 300 east of the shooter.
class WaveLogTest : public testing::Test {
 protected:
  WaveLogTest() { wait_until(10); }

  void wait_until(int last) {
    while (turn < last) log.advance(++turn, shooter, target, {});
  }
  /// In answer to the last tick.
  void fire(double power) {
    log.advance(turn + 1, shooter, target, Shot{turn, shooter, power});
    ++turn;
  }

  Game game;
  ShooterRecord shots;
  WaveLog log{game, shots};
  Vec2 shooter{100, 300};
  Motion target{{400, 300}, 90};
  int turn = 0;
};

TEST_F(WaveLogTest, AShotMakesTheWaveOfItsTurnRealAndLaterWavesAssumeItsPower) {
  fire(3);
  ASSERT_NE(log.fired(), nullptr);
  EXPECT_EQ(log.fired()->turn, 10);
  EXPECT_EQ(log.fired()->speed, 11);
  wait_until(12);
  EXPECT_EQ(log.fired(), nullptr);
  ASSERT_EQ(log.flying().size(), 11U);
  for (const LoggedWave& wave : log.flying()) {
    EXPECT_EQ(wave.real, wave.turn == 10);
    EXPECT_EQ(wave.power, wave.turn < 10 ? 2 : 3);
  }
}

TEST_F(WaveLogTest, AWavePassesOnceWithTheAnglesThatWouldHaveHit) {
  // At 14 a turn, the wave of turn 1 is past the target's far edge, 318 away, from turn 24.
  wait_until(22);
  EXPECT_TRUE(log.passed().empty());
  wait_until(23);
  ASSERT_EQ(log.passed().size(), 1U);
  const LoggedWave& wave = log.passed().front();
  EXPECT_EQ(wave.turn, 1);
  EXPECT_NEAR(wave.swept.high, std::asin(18.0 / 300) / std::asin(8.0 / 14), 1e-4);
  EXPECT_NEAR(wave.swept.low, -wave.swept.high, 1e-9);
  EXPECT_EQ(log.flying().front().turn, 2);
}

TEST_F(WaveLogTest, ABulletRevealsItsOwnWaveAndThoseBesideIt) {
  fire(2);
  wait_until(20);
  const Bullet bullet{.power = 2, .position = shooter + Vec2{140, 0}};
  EXPECT_EQ(log.reveal({.power = 1, .position = bullet.position}, 20), nullptr);
  EXPECT_EQ(log.reveal({.power = 2, .position = shooter + Vec2{250, 0}}, 20), nullptr);
  ASSERT_NE(log.reveal(bullet, 20), nullptr);
  for (const LoggedWave& wave : log.flying()) {
    EXPECT_EQ(wave.features[feature("revealed")], std::abs(wave.turn - 10) <= 3 ? 1 : 0);
  }
}

TEST_F(WaveLogTest, AWaveKnowsHowFarItIsFromARealShot) {
  fire(2);  // The gun is cool again after 15 turns.
  wait_until(26);
  const auto between_shots = [&](int when) {
    return std::ranges::find(log.flying(), when, &LoggedWave::turn)
        ->features[feature("between_shots")];
  };
  EXPECT_NEAR(between_shots(10), 0, 0.003);
  EXPECT_NEAR(between_shots(13), 0.4F, 0.003);
  EXPECT_NEAR(between_shots(25), 0, 1e-6);
}

}  // namespace epicycle
