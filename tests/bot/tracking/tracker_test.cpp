#include "bot/tracking/tracker.hpp"

#include <gtest/gtest.h>

#include "api/game/random.hpp"

namespace epicycle {

class TrackerTest : public testing::Test {
 protected:
  void tick(int turn, Events events, int enemies = 3) {
    Tick tick{.round = 1, .turn = turn, .events = std::move(events)};
    tick.self.enemy_count = enemies;
    tracker->update(tick);
  }
  static Scan scan(BotId id, double direction = 0, double speed = 8) {
    return {{{100, 100}, direction, speed}, id, 100};
  }
  double turn_rate_between(double first, double second, int turns, double speed = 8) {
    tracker.emplace(settings, std::vector<BotId>());
    tick(1, {.scans = {scan(2, first, speed)}});
    tick(1 + turns, {.scans = {scan(2, second, speed)}});
    return tracker->find(2)->turn_rate;
  }

  Settings settings;
  std::optional<Tracker> tracker{{settings, {9}}};
};

TEST_F(TrackerTest, TurnRateIsRightAcrossNorthOfZero) {
  EXPECT_DOUBLE_EQ(turn_rate_between(358, 2, 1), 4);
  EXPECT_DOUBLE_EQ(turn_rate_between(2, 358, 1), -4);
  EXPECT_DOUBLE_EQ(turn_rate_between(270, 90, 18), 10);
}

TEST_F(TrackerTest, TurnRateIsRightForAnyGapAndInReverse) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const double start = random.uniform(0, 360);
    const double rate = random.uniform(-10, 10);
    const int gap = 1 + random.below(17);
    const double end = absolute_angle(start + rate * gap);
    ASSERT_NEAR(turn_rate_between(start, end, gap, random.uniform(-8, 8)), rate, 1e-10);
  }
}

TEST_F(TrackerTest, SmoothingFadesByTheTurn) {
  settings.set("tracker.speed_smoothing", 0.5);
  settings.set("tracker.turn_rate_smoothing", 0.5);
  tick(1, {.scans = {scan(2, 0, 8)}});
  tick(2, {.scans = {scan(2, 4, 8)}});
  EXPECT_EQ(tracker->find(2)->turn_rate, 4);
  tick(4, {.scans = {scan(2, 4, 0)}});
  EXPECT_EQ(tracker->find(2)->turn_rate, 1);
  EXPECT_EQ(tracker->find(2)->steady_speed, 2);
  EXPECT_EQ(tracker->find(2)->speed, 0);
}

TEST_F(TrackerTest, ASecondScanOnOneTurnChangesNothing) {
  tick(1, {.scans = {scan(2, 0), scan(2, 5)}});
  EXPECT_EQ(tracker->find(2)->turn_rate, 0);
}

TEST_F(TrackerTest, TeammatesAreTrackedApart) {
  tick(1, {.scans = {scan(9), scan(2)}});
  ASSERT_EQ(tracker->tracks().size(), 1U);
  EXPECT_EQ(tracker->tracks()[0].id, 2);
  ASSERT_EQ(tracker->teammates().size(), 1U);
  EXPECT_EQ(tracker->teammates()[0].id, 9);
}

TEST_F(TrackerTest, ARelayedScanKeepsItsOwnTurnAndDoesNotRaiseTheDead) {
  tick(1, {.scans = {scan(2), scan(3), scan(4)}});
  tick(2, {.hits = {{.victim = 3, .victim_energy = -1}}}, 2);
  const Tick relayed{.round = 1, .turn = 2, .events = {.scans = {scan(2, 5), scan(3)}}};
  Tick now{.round = 1, .turn = 3};
  now.self.enemy_count = 2;
  tracker->update(now, {&relayed, 1});
  EXPECT_EQ(tracker->find(2)->scan_turn, 2);
  EXPECT_EQ(tracker->find(2)->turn_rate, 5);
  EXPECT_EQ(tracker->find(3), nullptr);
}

TEST_F(TrackerTest, ABotThatASweepMissesIsGoneHoweverManyAreOutOfRange) {
  Tick now{.round = 1, .self = {{{700, 100}}}};
  now.self.enemy_count = 40;
  const auto sweep_to = [&](double direction, Events events = {}) {
    ++now.turn;
    now.self.radar_direction = direction;
    now.events = std::move(events);
    tracker->update(now);
  };
  sweep_to(200, {.scans = {scan(2)}});
  for (const double direction : {245, 290, 335, 20, 65, 110, 155}) sweep_to(direction);
  EXPECT_NE(tracker->find(2), nullptr);
  sweep_to(200);
  EXPECT_EQ(tracker->find(2), nullptr);
}

TEST_F(TrackerTest, AHitCountsOnceWhetherOrNotTheScanOfItsTurnShowsIt) {
  Scan with_hit = scan(3);
  with_hit.energy -= 4;
  const double left = with_hit.energy;
  tick(1, {.scans = {scan(2), with_hit},
           .hits = {{.victim = 2, .damage = 4, .victim_energy = left},
                    {.victim = 3, .damage = 4, .victim_energy = left}}});
  EXPECT_EQ(tracker->find(2)->energy, left);
  EXPECT_EQ(tracker->find(3)->energy, left);
}

TEST_F(TrackerTest, AReportedDeathOrAKillEndsATrack) {
  tick(1, {.scans = {scan(2), scan(3), scan(4)}});
  tick(2, {.scans = {scan(2)}, .hits = {{.victim = 3, .victim_energy = -1}}, .deaths = {2}}, 1);
  ASSERT_EQ(tracker->tracks().size(), 1U);
  EXPECT_EQ(tracker->tracks()[0].id, 4);
}

TEST_F(TrackerTest, AnUnreportedDeathIsFoundOnceTheLivingHaveBeenSeen) {
  tick(1, {.scans = {scan(2), scan(3), scan(4)}});
  tick(2, {.scans = {scan(3)}}, 2);
  tick(3, {.scans = {scan(2)}}, 2);
  EXPECT_NE(tracker->find(3), nullptr);
  tick(4, {.scans = {scan(4)}}, 2);
  EXPECT_EQ(tracker->find(3), nullptr);
  EXPECT_EQ(tracker->tracks().size(), 2U);
}

TEST_F(TrackerTest, AnEnemyThatIsLongUnseenIsForgotten) {
  tick(1, {.scans = {scan(2)}});
  tick(41, {});
  EXPECT_NE(tracker->find(2), nullptr);
  tick(42, {});
  EXPECT_EQ(tracker->find(2), nullptr);
}

}  // namespace epicycle
