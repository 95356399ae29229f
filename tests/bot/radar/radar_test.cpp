#include "bot/radar/radar.hpp"

#include <gtest/gtest.h>

#include <array>

namespace epicycle {

class RadarTest : public testing::Test {
 protected:
  RadarTest() { settings.set("radar.lock_margin", 10); }

  double turn(RadarMode mode, int enemies, double radar_direction, int track_age = 0) {
    settings.set("radar.mode", mode);
    Tick tick{.turn = 100 + track_age};
    tick.self.radar_direction = radar_direction;
    return radar_turn_rate(settings, tick, {&east, enemies == 1 ? 1U : 0U}, &east);
  }

  Settings settings;
  Track east = start_track({{{300, 0}, 0, 0}, 2, 100}, 100);
};

TEST_F(RadarTest, ALockSwingsPastTheEnemyTheShortWay) {
  EXPECT_DOUBLE_EQ(turn(RadarMode::lock, 5, 350), 20);
  EXPECT_DOUBLE_EQ(turn(RadarMode::lock, 5, 10), -20);
  EXPECT_EQ(turn(RadarMode::lock, 5, 170), -45);
}

TEST_F(RadarTest, ALockThatPointsRightAtTheEnemyStillTurns) {
  EXPECT_EQ(std::abs(turn(RadarMode::lock, 1, 0)), 10);
}

TEST_F(RadarTest, ALostLockSpins) { EXPECT_EQ(turn(RadarMode::lock, 1, 10, 5), 45); }

TEST_F(RadarTest, InAMeleeAutoTurnsBackForTheStalestUnlessOneIsUnaccountedFor) {
  const std::array tracks{start_track({{{300, -100}}, 2, 100}, 97),
                          start_track({{{300, 100}}, 3, 100}, 100)};
  Tick tick{.turn = 100, .events = {.scans = {tracks[1]}}};
  tick.self.radar_direction = 40;
  EXPECT_EQ(radar_turn_rate(settings, tick, tracks, tracks.data()), -45);
  EXPECT_EQ(radar_turn_rate(settings, tick, {}, tracks.data()), 45);
}

TEST_F(RadarTest, AutoLocksOnlyOnASingleEnemy) {
  EXPECT_DOUBLE_EQ(turn(RadarMode::automatic, 1, 10), -20);
  EXPECT_EQ(turn(RadarMode::automatic, 2, 10), 45);
  EXPECT_EQ(turn(RadarMode::spin, 1, 10), 45);
}

}  // namespace epicycle
