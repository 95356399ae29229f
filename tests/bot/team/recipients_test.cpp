#include "bot/team/recipients.hpp"

#include <gmock/gmock.h>

#include "bot/team/update.hpp"

namespace epicycle {
namespace {

const TeamMessage an_update = update_message({.route = Route::standing({200, 300})});

Tick tick_with_updates_from(const std::vector<BotId>& senders, int turn) {
  Tick tick{.round = 1, .turn = turn};
  for (const BotId id : senders) tick.events.messages.push_back({id, "any", an_update.text});
  return tick;
}

std::vector<BotId> receivers_after(Recipients& recipients, const Tick& tick) {
  Intent intent{.messages = {an_update}};
  recipients.address(tick, intent);
  std::vector<BotId> receivers;
  receivers.reserve(intent.messages.size());
  for (const TeamMessage& message : intent.messages) receivers.push_back(message.peer);
  return receivers;
}

TEST(Recipients, SomebodyElsesBotGetsNothingWhateverItSays) {
  Recipients recipients({2, 3}, {3});
  const Tick tick{.turn = 1, .events = {.messages = {{2, "Point", R"({"x": 1})"}}}};
  EXPECT_THAT(receivers_after(recipients, tick), testing::ElementsAre(3));
}

TEST(Recipients, ATeammateThatWritesAnUpdateGetsOursAndOnceAllHaveOneMessageServes) {
  Recipients recipients({2, 3}, {});
  EXPECT_THAT(receivers_after(recipients, tick_with_updates_from({3, 7}, 6)),
              testing::ElementsAre(3));
  EXPECT_THAT(receivers_after(recipients, tick_with_updates_from({2}, 7)), testing::ElementsAre(0));
}

TEST(Recipients, ALargeMixedTeamIsReachedInTurnsOfFourMessages) {
  Recipients recipients({2, 3, 4, 5, 6, 8, 9}, {});
  std::vector<BotId> reached =
      receivers_after(recipients, tick_with_updates_from({2, 3, 4, 5, 6, 8}, 9));
  EXPECT_EQ(reached.size(), 4U);
  for (const BotId receiver : receivers_after(recipients, {.turn = 10}))
    reached.push_back(receiver);
  EXPECT_THAT(reached, testing::IsSupersetOf({2, 3, 4, 5, 6, 8}));
  EXPECT_THAT(reached, testing::Not(testing::Contains(9)));
}

}  // namespace
}  // namespace epicycle
