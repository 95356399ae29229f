#include "epicycle/autopilot.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "api/game/random.hpp"
#include "api/script/open_field.hpp"

namespace epicycle {
namespace {

constexpr double exactly = 1e-8;
constexpr double forever = std::numeric_limits<double>::infinity();

struct Piloted : OpenField {
  explicit Piloted(Motion start = {{2500, 2500}, 0}, Motion enemy = {{100, 4900}})
      : OpenField(start, enemy) {
    pilot.observe(tick());
  }

  void step(const Intent& base = {}, const Intent& enemy = {}) {
    last = pilot.steer(base);
    pilot.observe(play(last, enemy));
  }

  bool has_arrived() const {
    return pilot.distance_remaining() == 0 && pilot.turn_remaining() == 0 &&
           pilot.gun_turn_remaining() == 0 && pilot.radar_turn_remaining() == 0;
  }

  /// Plays until all orders are done and the bot stands still. Returns the turns that the orders
  /// took.
  int finish(const Intent& base = {}) {
    int turns = 0;
    for (; !has_arrived() && turns < 5000; ++turns) step(base);
    for (int rest = 0; rest < 3; ++rest) step(base);
    EXPECT_TRUE(has_arrived());
    EXPECT_EQ(self().speed, 0);
    return turns;
  }

  Autopilot pilot;
  Intent last;
};

TEST(Autopilot, DrivesADistanceInTheFewestTurnsThatTheRulesAllow) {
  for (int quarters = 1; quarters < 480; ++quarters) {
    const double distance = quarters / 4.0;
    int fewest = 0;
    for (double reach = 0; reach < distance;) reach += std::min(++fewest, 8);
    Piloted bot;
    bot.pilot.forward(distance);
    ASSERT_EQ(bot.finish(), fewest) << distance;
    ASSERT_NEAR(bot.self().position.x, 2500 + distance, exactly);
  }
}

TEST(Autopilot, ArrivesExactlyFromAnySpeedUnderAnyLimitAndNeverGoesPast) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Piloted bot;
    const double speed = random.uniform(-9, 9);
    for (int turn = 0; turn < 8; ++turn) bot.step({.target_speed = speed});
    if (random.chance(0.5)) bot.pilot.limits.speed = random.uniform(0.5, 10);
    const double distance = random.uniform(-1, 1) * (random.chance(0.5) ? 15 : 150);
    const double goal = bot.self().position.x + distance;
    bot.pilot.forward(distance);
    for (int turn = 0; turn < 400 && !bot.has_arrived(); ++turn) {
      bot.step();
      ASSERT_NEAR(bot.pilot.distance_remaining(), goal - bot.self().position.x, exactly);
      ASSERT_GE(bot.pilot.distance_remaining() * distance, 0) << trial;
      ASSERT_TRUE(turn < 4 || std::abs(bot.self().speed) <= bot.pilot.limits.speed + exactly);
    }
    ASSERT_EQ(bot.finish(), 0);
    ASSERT_NEAR(bot.self().position.x, goal, exactly) << trial;
  }
}

TEST(Autopilot, TurnsEachPartByItsAngleWhileDrivingACurve) {
  Piloted bot;
  bot.pilot.forward(300);
  bot.pilot.turn(-400);
  bot.pilot.turn_gun(725);
  bot.pilot.turn_radar(-50);
  double path = 0;
  for (int turn = 0; turn < 500 && !bot.has_arrived(); ++turn) {
    const Vec2 before = bot.self().position;
    bot.step();
    path += distance(before, bot.self().position);
  }
  EXPECT_NEAR(path, 300, exactly);
  EXPECT_NEAR(bot.self().direction, 320, exactly);
  EXPECT_NEAR(bot.self().gun_direction, 5, exactly);
  EXPECT_NEAR(bot.self().radar_direction, 310, exactly);
}

TEST(Autopilot, ReachesADirectionWhicheverPartsRideOnEachOther) {
  Random random(2);
  for (int trial = 0; trial < 400; ++trial) {
    const Intent riding{.adjust_gun_for_body_turn = (trial & 1) != 0,
                        .adjust_radar_for_body_turn = (trial & 2) != 0,
                        .adjust_radar_for_gun_turn = (trial & 4) != 0};
    Piloted bot;
    const double gun = random.uniform(-720, 720);
    const double radar = random.uniform(-720, 720);
    bot.pilot.forward(forever);
    bot.pilot.turn(trial % 3 == 0 ? forever : -forever);
    bot.pilot.turn_gun_to(gun);
    for (int turn = 0; turn < 20 && bot.pilot.gun_turn_remaining() != 0; ++turn) bot.step(riding);
    ASSERT_NEAR(relative_angle(bot.self().gun_direction - gun), 0, exactly) << trial;
    bot.pilot.turn_gun(forever);
    bot.pilot.turn_radar_to(radar);
    for (int turn = 0; turn < 20 && bot.pilot.radar_turn_remaining() != 0; ++turn) bot.step(riding);
    ASSERT_NEAR(relative_angle(bot.self().radar_direction - radar), 0, exactly) << trial;
  }
}

TEST(Autopilot, TurnsToADirectionTheShortWayAndWithinItsLimit) {
  Piloted bot({{2500, 2500}, 10});
  bot.pilot.limits.turn_rate = 4;
  bot.pilot.turn_to(340);
  EXPECT_NEAR(bot.pilot.turn_remaining(), -30, exactly);
  EXPECT_EQ(bot.finish(), 8);
  EXPECT_NEAR(bot.self().direction, 340, exactly);
}

TEST(Autopilot, MakesUpForTurnsOnWhichTheServerRepeatedItsOrders) {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    Piloted bot;
    bot.pilot.forward(77.7);
    bot.pilot.turn_gun(95);
    for (int turn = 0; turn < 20; ++turn) {
      bot.step();
      if (random.chance(0.3)) bot.pilot.observe(bot.play(bot.last));
    }
    bot.finish();
    ASSERT_NEAR(bot.self().position.x, 2577.7, exactly);
    ASSERT_NEAR(bot.self().gun_direction, 95, exactly);
  }
}

TEST(Autopilot, CountsATickThatWasOvertaken) {
  Piloted bot;
  bot.pilot.turn_gun(100);
  const Intent intent = bot.pilot.steer();
  const Tick late = bot.play(intent);
  EXPECT_TRUE(bot.pilot.observe(bot.play(intent)));
  EXPECT_FALSE(bot.pilot.observe(late));
  EXPECT_EQ(bot.pilot.gun_turn_remaining(), 60);
}

TEST(Autopilot, AWallOrARamEndsADriveButBeingRammedDoesNot) {
  Piloted walled({{4900, 2500}, 0});
  walled.pilot.forward(500);
  EXPECT_LT(walled.finish(), 20);
  EXPECT_EQ(walled.self().position.x, 5000 - rules::bot_radius);

  Piloted rammer({{2500, 2500}, 0}, {{2600, 2500}});
  rammer.pilot.forward(500);
  EXPECT_LT(rammer.finish(), 20);
  EXPECT_LT(rammer.self().position.x, 2600);

  Piloted chased({{2500, 2500}, 0}, {{2440, 2500}, 0});
  chased.pilot.limits.speed = 2;
  chased.pilot.forward(100);
  for (int turn = 0; turn < 20; ++turn) chased.step({}, {.target_speed = 8});
  EXPECT_LT(chased.self().energy, 100);
  chased.finish();
  EXPECT_NEAR(chased.self().position.x, 2600, exactly);
}

TEST(Autopilot, StopSetsOrdersAsideAndResumeFinishesThem) {
  Piloted bot;
  bot.pilot.forward(100);
  for (int turn = 0; turn < 5; ++turn) bot.step();
  bot.pilot.stop();
  bot.pilot.turn_gun(50);
  bot.pilot.stop();
  bot.finish();
  EXPECT_NEAR(bot.self().position.x, 2515, exactly);
  EXPECT_NEAR(bot.self().gun_direction, 50, exactly);
  bot.pilot.resume();
  EXPECT_NEAR(bot.pilot.distance_remaining(), 85, exactly);
  bot.finish();
  EXPECT_NEAR(bot.self().position.x, 2600, exactly);

  bot.pilot.stop();
  bot.pilot.forward(7);
  bot.pilot.stop(true);
  EXPECT_EQ(bot.pilot.distance_remaining(), 0);
  bot.pilot.resume();
  EXPECT_EQ(bot.pilot.distance_remaining(), 7);
}

TEST(Autopilot, ARateOfTheBotsOwnOrANewRoundEndsAnOrder) {
  Piloted bot;
  bot.pilot.forward(100);
  bot.pilot.turn(90);
  bot.step({.turn_rate = -1});
  EXPECT_EQ(bot.last.turn_rate, -1);
  EXPECT_EQ(bot.pilot.turn_remaining(), 0);
  EXPECT_EQ(bot.pilot.distance_remaining(), 99);
  bot.start_round();
  bot.pilot.observe(bot.tick());
  EXPECT_TRUE(bot.has_arrived());
}

TEST(Autopilot, ADisabledBotHasNoOrdersAndNaNIsRefused) {
  Piloted bot;
  bot.pilot.forward(100);
  bot.pilot.observe({.round = 1, .turn = 2, .self = {{}, 0}});
  EXPECT_TRUE(bot.has_arrived());
  EXPECT_THROW(bot.pilot.forward(std::nan("")), std::invalid_argument);
  EXPECT_THROW(bot.pilot.turn_gun_to(forever), std::invalid_argument);
}

}  // namespace
}  // namespace epicycle
