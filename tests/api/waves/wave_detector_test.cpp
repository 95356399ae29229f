#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "epicycle/waves.hpp"

namespace epicycle {

/// We drive north from (100, 100) at 2 units a turn, and a bot stands at (500, 200).
class WaveDetectorTest : public testing::Test {
 protected:
  WaveDetectorTest() { play_until(51); }

  Tick tick_on(int when, Events events = {}) const {
    Tick tick{.round = round, .turn = when, .events = std::move(events)};
    tick.self.position = {100, 100 + 2.0 * when};
    tick.self.direction = 90;
    tick.self.speed = 2;
    tick.self.enemy_count = 1;
    tick.events.scans.push_back(other);
    return tick;
  }
  void play(Events events = {}) { detector.update(game, tick_on(++turn, std::move(events))); }
  void play_until(int last) {
    while (turn < last) play();
  }
  /// The bot answers the last tick with a shot of power 2, which flies 14 units a turn.
  void shoot() {
    other.energy -= 2;
    play();
  }

  Game game{.my_id = 1};
  Scan other{{{500, 200}}, 2, 100};
  WaveDetector detector;
  int round = 1;
  int turn = 0;
};

TEST_F(WaveDetectorTest, AWaveLeftATurnBeforeTheDropAndWasAimedATurnBeforeThat) {
  shoot();
  ASSERT_EQ(detector.fired().size(), 1U);
  const DetectedWave wave = detector.fired().front();
  EXPECT_EQ(wave.shooter, 2);
  EXPECT_EQ(wave.turn, 51);
  EXPECT_EQ(wave.radius(52), 14);
  EXPECT_EQ(wave.source, (Vec2{500, 200}));
  EXPECT_EQ(wave.target.position, (Vec2{100, 200}));
  // We circle clockwise, so guess factor 1 is north of us, by the angle whose sine is 8 / 14.
  EXPECT_NEAR(wave.direction_at(1), 180 - to_degrees(std::asin(8.0 / 14)), 1e-3);
  play();
  EXPECT_TRUE(detector.fired().empty());
  EXPECT_EQ(detector.flying().size(), 1U);
}

TEST_F(WaveDetectorTest, AWaveThatMissesEndsOnceItIsBehindUs) {
  shoot();
  // On turn 82 its radius is 434, and our far side is 423 from the muzzle. A turn earlier it is
  // 420.
  play_until(81);
  EXPECT_EQ(detector.flying().size(), 1U);
  play();
  EXPECT_TRUE(detector.flying().empty());
  ASSERT_EQ(detector.ended().size(), 1U);
  EXPECT_FALSE(detector.ended().front().bullet);
  play();
  EXPECT_TRUE(detector.ended().empty());
}

TEST_F(WaveDetectorTest, ABulletThatIsShotDownEndsItsOwnWave) {
  shoot();
  play_until(66);
  shoot();
  play({.clashes = {{.other = {7, 2, 2, {500 - 2 * 14, 200}, 180}}}});
  ASSERT_EQ(detector.ended().size(), 1U);
  EXPECT_EQ(detector.ended().front().turn, 66);
  EXPECT_EQ(detector.ended().front().bullet.value().id, 7);
  ASSERT_EQ(detector.flying().size(), 1U);
  EXPECT_EQ(detector.flying().front().turn, 51);
}

TEST_F(WaveDetectorTest, TheWaveThatArrivesSoonestComesFirst) {
  shoot();
  const Scan near{{{150, 200}}, 3, 100};
  play({.scans = {near}});
  play({.scans = {{near, 3, 99}}});
  ASSERT_EQ(detector.flying().size(), 2U);
  EXPECT_EQ(detector.flying().front().shooter, 3);
}

TEST_F(WaveDetectorTest, ATeammatesShotMakesNoWave) {
  game.teammates = {3};
  play({.scans = {{{{150, 200}}, 3, 100}}});
  play({.scans = {{{{150, 200}}, 3, 99}}});
  EXPECT_TRUE(detector.flying().empty());
}

TEST_F(WaveDetectorTest, ANewRoundOrGameStartsWithNoWaveAndFullEnergy) {
  for (const int next_round : {2, 1, 1}) {
    shoot();
    ASSERT_EQ(detector.flying().size(), 1U);
    round = next_round;
    turn = 0;
    other.energy = 100;
    play();
    EXPECT_TRUE(detector.flying().empty());
    play_until(51);
  }
}

TEST_F(WaveDetectorTest, ATickThatIsGivenTwiceCountsOnce) {
  shoot();
  detector.update(game, tick_on(turn));
  EXPECT_EQ(detector.fired().size(), 1U);
  EXPECT_EQ(detector.flying().size(), 1U);
}

TEST_F(WaveDetectorTest, ATickThatWasOvertakenKeepsTheWavesAndStillShowsItsBullet) {
  shoot();
  const Tick late = tick_on(++turn, {.clashes = {{.other = {7, 2, 2, {500 - 2 * 14, 200}, 180}}}});
  play();
  detector.update(game, late);
  EXPECT_EQ(detector.flying().size(), 1U);
  play();
  ASSERT_EQ(detector.ended().size(), 1U);
  EXPECT_EQ(detector.ended().front().bullet.value().id, 7);
}

}  // namespace epicycle
