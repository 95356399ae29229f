#include "team/kin.hpp"

#include <gmock/gmock.h>

#include "game/random.hpp"
#include "team/radio.hpp"

namespace epicycle {
namespace {

const TeamMessage an_update = Radio::send({.route = Route::standing({200, 300})}).front();

Tick tick_with_updates_from(const std::vector<BotId>& senders, int turn) {
  Tick tick{.round = 1, .turn = turn};
  for (const BotId id : senders) tick.events.messages.push_back({id, "any", an_update.text});
  return tick;
}

std::vector<BotId> receivers_after(Kin& kin, const Tick& tick) {
  Intent intent{.messages = {an_update}};
  kin.address(tick, intent);
  std::vector<BotId> receivers;
  receivers.reserve(intent.messages.size());
  for (const TeamMessage& message : intent.messages) receivers.push_back(message.peer);
  return receivers;
}

TEST(Kin, SomebodyElsesBotGetsNothingWhateverItSaysOrWhereverItHeads) {
  Kin kin({2});
  Random random(1);
  for (int scan = 0; scan < 20'000; ++scan) {
    const double heading = scan < 720 ? scan / 2.0 : random.uniform(0, 360);
    Tick tick{.turn = 1 + scan % 200};
    tick.events = {.scans = {{{{}, heading}, 2}}, .messages = {{2, "Point", R"({"x": 1})"}}};
    ASSERT_THAT(receivers_after(kin, tick), testing::IsEmpty());
  }
}

TEST(Kin, OneScanShowsAnEpicycleHoweverItDrivesAndItsCourseHardlyChanges) {
  Random random(2);
  for (int trial = 0; trial < 5000; ++trial) {
    const Motion self{{400, 300}, random.uniform(0, 360), random.uniform(-8, 8)};
    const Intent wanted{.target_speed = random.uniform(-9, 9),
                        .turn_rate = trial % 4 == 0 ? 0 : random.uniform(-20, 20),
                        .messages = {an_update}};
    Intent sent = wanted;
    Kin({1}).address({.turn = 1, .self = {self}}, sent);
    const Motion seen = rules::drive(self, sent.target_speed, sent.turn_rate);
    const Motion meant = rules::drive(self, wanted.target_speed, wanted.turn_rate);
    ASSERT_LT(std::abs(relative_angle(seen.direction - meant.direction)), 0.001);

    Kin watcher({2, 3});
    ASSERT_THAT(receivers_after(watcher, {.turn = 2, .events = {.scans = {{seen, 2}, {seen, 7}}}}),
                testing::ElementsAre(2));
  }
}

TEST(Kin, OnceAllHaveWrittenOneMessageServesAndNoSignIsShown) {
  Kin kin({2, 3});
  EXPECT_THAT(receivers_after(kin, tick_with_updates_from({3, 7}, 6)), testing::ElementsAre(3));
  Intent intent{.turn_rate = 1, .messages = {an_update}};
  kin.address(tick_with_updates_from({2}, 7), intent);
  EXPECT_EQ(intent.messages.at(0).peer, 0);
  EXPECT_EQ(intent.turn_rate, 1);
}

TEST(Kin, ALargeMixedTeamIsReachedInTurnsOfFourMessages) {
  Kin kin({2, 3, 4, 5, 6, 8, 9});
  std::vector<BotId> reached = receivers_after(kin, tick_with_updates_from({2, 3, 4, 5, 6, 8}, 9));
  EXPECT_EQ(reached.size(), 4U);
  for (const BotId receiver : receivers_after(kin, {.turn = 10})) reached.push_back(receiver);
  EXPECT_THAT(reached, testing::IsSupersetOf({2, 3, 4, 5, 6, 8}));
  EXPECT_THAT(reached, testing::Not(testing::Contains(9)));
}

}  // namespace
}  // namespace epicycle
