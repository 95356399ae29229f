// Checks the rules that the captured games show seldom or never. The conformance tests cover the
// rest.
#include <gmock/gmock.h>

#include <cmath>

#include "arena/scene.hpp"
#include "arena/simulator/contact.hpp"

namespace epicycle::arena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Simulator, ABulletIsTestedOneStepAheadOfItself) {
  World world = stage_duel();
  world.tanks[0].intent.firepower = 3;
  // The near edge is 182 away, and after k turns the bullet is tested out to 11 (k + 1).
  play_turns(world, 15);
  EXPECT_THAT(world.tanks[1].tick.events.hits, IsEmpty());
  play_turn(world);
  EXPECT_THAT(world.tanks[1].tick.events.hits, SizeIs(1));
  EXPECT_EQ(world.tanks[1].tick.self.energy, 100 - 16);
  EXPECT_EQ(world.tanks[0].tick.self.energy, 100 - 3 + 9);
}

TEST(Simulator, FirepowerAboveThreeIsPaidInFull) {
  World world = stage_duel();
  world.tanks[0].intent.firepower = 10;
  play_turn(world);
  EXPECT_EQ(world.tanks[0].tick.bullets.at(0).power, 3);
  EXPECT_EQ(world.tanks[0].tick.self.energy, 90);
}

TEST(Simulator, ABotSeesOnlyItsOwnBullets) {
  World world = stage_duel();
  world.tanks[0].intent.firepower = 1;
  play_turn(world);
  EXPECT_THAT(world.tanks[0].tick.bullets, SizeIs(1));
  EXPECT_THAT(world.tanks[1].tick.bullets, IsEmpty());
  EXPECT_THAT(world.tanks[1].tick.events.shots, IsEmpty());
}

TEST(Simulator, AStillRadarScansOnlyWhenAsked) {
  World world = stage_duel();
  play_turn(world);
  EXPECT_THAT(world.tanks[0].tick.events.scans, IsEmpty());
  world.tanks[0].intent.rescan = true;
  play_turn(world);
  EXPECT_THAT(world.tanks[0].tick.events.scans, SizeIs(1));
}

TEST(Simulator, TheRadarReachesTheEdgeOfABotAt1200) {
  // Their centres are 1217 and 1221.5 away.
  World world = stage({{{100, 100}}, {{1316, 150}}, {{1305, 300}}}, {.field = {2000, 2000}});
  world.tanks[0].intent.radar_turn_rate = 45;
  play_turn(world);
  ASSERT_THAT(world.tanks[0].tick.events.scans, SizeIs(1));
  EXPECT_EQ(world.tanks[0].tick.events.scans[0].id, 2);
}

TEST(Simulator, ADroidHasMoreEnergyAndNoRadar) {
  World world = stage({{.position = {100, 300}, .is_droid = true}, {{300, 300}}});
  world.tanks[0].intent.rescan = true;
  play_turn(world);
  EXPECT_EQ(world.tanks[0].tick.self.energy, 120);
  EXPECT_THAT(world.tanks[0].tick.events.scans, IsEmpty());
}

TEST(Simulator, InactivityDrainsEveryoneUntilABulletHits) {
  World world = stage_duel();
  play_turns(world, 450);
  EXPECT_EQ(world.tanks[1].tick.self.energy, 100);
  play_turn(world);
  EXPECT_EQ(world.tanks[1].tick.self.energy, 99.9);

  fire_once(world, world.tanks[0], 1);
  const double energy = world.tanks[1].tick.self.energy;
  play_turns(world, 100);
  EXPECT_EQ(world.tanks[1].tick.self.energy, energy);
}

TEST(Simulator, ADisabledBotNeitherMovesNorFires) {
  World world = stage_duel();
  Tank& tank = world.tanks[0];
  tank.tick.self.energy = 0;
  tank.intent = {.target_speed = 8, .turn_rate = 5, .firepower = 1};
  play_turn(world);
  EXPECT_EQ(tank.tick.self.position, (Vec2{100, 300}));
  EXPECT_EQ(tank.tick.self.direction, 0);
  EXPECT_THAT(world.bullets, IsEmpty());
  EXPECT_FALSE(world.round_over);
}

TEST(Simulator, ARoundOfDisabledBotsEndsOnceTheLastBulletIsGone) {
  World world = stage_duel();
  world.tanks[1].intent.firepower = 1;
  play_turn(world);
  for (Tank& tank : world.tanks) tank.tick.self.energy = 0;
  // The bullet leaves the field after 300 / 17 turns.
  play_turns(world, 16);
  EXPECT_FALSE(world.round_over);
  play_turn(world);
  EXPECT_TRUE(world.round_over);
}

TEST(Simulator, ALaterServerScansAfterTheTurnsHitsAndFindsNoBotThatDiedOfThem) {
  const auto scans_on_the_hit = [](const Server& server, double energy) {
    World world = stage_duel({.server = server});
    world.tanks[1].tick.self.energy = energy;
    world.tanks[0].intent.rescan = true;
    fire_once(world, world.tanks[0], 1);
    return world.tanks[0].tick.events.scans;
  };
  EXPECT_EQ(scans_on_the_hit(server_1_4, 100).at(0).energy, 100);
  EXPECT_EQ(scans_on_the_hit(server_1_5, 100).at(0).energy, 96);
  EXPECT_EQ(scans_on_the_hit(server_1_4, 3).at(0).energy, 3);
  EXPECT_THAT(scans_on_the_hit(server_1_5, 3), IsEmpty());
}

TEST(Simulator, OnALaterServerABulletHitsOnlyTheFirstOfTwoBots) {
  const auto victims = [](const Server& server) {
    // The bullet's line passes 17.9 from both, and they are 37 apart.
    World world = stage({{{111, 300}}, {{310, 317.9}}, {{301, 282.1}}}, {.server = server});
    fire_once(world, world.tanks[0], 1);
    std::vector<BotId> ids;
    for (const BulletHit& hit : world.tanks[0].tick.events.hits) ids.push_back(hit.victim);
    return ids;
  };
  EXPECT_THAT(victims(server_1_4), testing::ElementsAre(2, 3));
  EXPECT_THAT(victims(server_1_5), testing::ElementsAre(2));
}

TEST(Simulator, OnALaterServerABulletThatMeetsAnotherDoesNothingElse) {
  const auto first_tank_after_a_salvo = [](const Server& server) {
    // The first bullet's segment runs from x = 117 to 134. It crosses both of the others, and
    // touches the fourth bot.
    World world = stage({{{100, 300}}, {{125, 332}, 270}, {{128, 268}, 90}, {{150, 300}}},
                        {.server = server});
    for (std::size_t i = 0; i < 3; ++i) world.tanks[i].intent.firepower = 1;
    play_turn(world);
    return world.tanks[0].tick.events;
  };
  EXPECT_EQ(first_tank_after_a_salvo(server_1_4).clashes.size(), 2U);
  EXPECT_EQ(first_tank_after_a_salvo(server_1_4).hits.size(), 1U);
  EXPECT_EQ(first_tank_after_a_salvo(server_1_5).clashes.size(), 1U);
  EXPECT_THAT(first_tank_after_a_salvo(server_1_5).hits, IsEmpty());
}

TEST(Simulator, DeathsAreReportedOnlyIfTheSetupSaysSo) {
  for (const bool reported : {false, true}) {
    World world = stage_duel({.server = reported ? arena::server_1_3 : arena::server_1_1});
    world.tanks[1].tick.self.energy = 1;
    fire_once(world, world.tanks[0], 1);
    EXPECT_EQ(world.tanks[0].tick.events.deaths, std::vector<BotId>(reported ? 1 : 0, 2));
    EXPECT_TRUE(ends_round(world.tanks[0].tick));
  }
}

TEST(Simulator, TeamMessagesReachOnlyTheTeammatesAddressed) {
  World world =
      stage({{{100, 100}, 0, 0}, {{200, 100}, 0, 0}, {{300, 100}, 0, 0}, {{400, 100}, 0, 1}},
            {.server = server_1_1});
  world.tanks[0].intent.messages = {
      {0, "all", "a"}, {3, "one", "b"}, {4, "enemy", "c"}, {0, "long", std::string(4097, 'x')}};
  play_turn(world);
  const auto from_first = [](const char* type) { return testing::FieldsAre(1, type, testing::_); };
  EXPECT_THAT(world.tanks[0].tick.events.messages, IsEmpty());
  EXPECT_THAT(world.tanks[1].tick.events.messages, ElementsAre(from_first("all")));
  EXPECT_THAT(world.tanks[2].tick.events.messages,
              ElementsAre(from_first("all"), from_first("one")));
  EXPECT_THAT(world.tanks[3].tick.events.messages, IsEmpty());
}

TEST(Simulator, OnlyFiveMessagesATurnGetThrough) {
  World world =
      stage({{{100, 100}, 0, 0}, {{200, 100}, 0, 0}, {{300, 100}, 0, 1}}, {.server = server_1_1});
  world.tanks[0].intent.messages.resize(6);
  play_turn(world);
  EXPECT_THAT(world.tanks[1].tick.events.messages, SizeIs(5));
}

TEST(Simulator, Server14CarriesMoreAndLongerTeamMessages) {
  World world =
      stage({{{100, 100}, 0, 0}, {{300, 100}, 0, 0}, {{500, 500}, 0, 1}}, {.server = server_1_4});
  world.tanks[0].intent.messages.resize(65);
  play_turn(world);
  EXPECT_THAT(world.tanks[1].tick.events.messages, SizeIs(64));
  world.tanks[0].intent.messages.assign(6, {0, "type", std::string(48 << 10, 'x')});
  play_turn(world);
  EXPECT_EQ(world.tanks[1].tick.events.messages.size(), 256 / 48);
}

TEST(Simulator, AnOrderThatIsNotAFiniteNumberCountsAsZero) {
  for (const double bad : {std::nan(""), HUGE_VAL, -HUGE_VAL}) {
    World world = stage_duel();
    world.tanks[0].intent = {bad, bad, bad, bad, bad};
    play_turn(world);
    const BotState& self = world.tanks[0].tick.self;
    EXPECT_EQ(self.position, (Vec2{100, 300}));
    EXPECT_EQ(self.energy, 100);
    EXPECT_THAT((std::array{self.direction, self.gun_direction, self.radar_direction}),
                testing::Each(0));
  }
}

TEST(Simulator, StartsFitTheFieldAndNeverTouchEvenWhenItIsFull) {
  const Field field{430, 400};
  Random random(1);
  const std::vector<Motion> starts = random_starts(field, capacity(field), random);
  ASSERT_THAT(starts, SizeIs(64));
  for (const Motion& start : starts) {
    EXPECT_TRUE(rules::fits(field, start.position));
    const auto touches = [&](const Motion& other) {
      return within(start.position, other.position, 36);
    };
    EXPECT_EQ(std::ranges::count_if(starts, touches), 1);
  }
  EXPECT_THROW(random_starts(field, 65, random), std::invalid_argument);
}

TEST(Contact, SegmentsOnOneLineCrossOnlyWhereTheyOverlap) {
  EXPECT_TRUE(segments_cross({0, 5}, {10, 5}, {19, 5}, {9, 5}));
  EXPECT_FALSE(segments_cross({0, 5}, {10, 5}, {21, 5}, {11, 5}));
  EXPECT_FALSE(segments_cross({0, 5}, {10, 5}, {19, 6}, {9, 6}));
}

}  // namespace
}  // namespace epicycle::arena
