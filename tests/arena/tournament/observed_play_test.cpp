// Checks that an observer of a battle counts what the simulator counts.
#include "arena/tournament/observed_play.hpp"

#include <gmock/gmock.h>

#include "arena/fight.hpp"
#include "arena/recording/observer_feed.hpp"

namespace epicycle::arena {
namespace {

TEST(ObservedPlay, AMeleeWhoseTurnsArriveOutOfOrderIsCountedAsInTheSimulator) {
  const arena::Setup setup{.game_type = "melee", .rounds = 2, .tallies_play = true};
  std::vector<protocol::observer::Turn> turns;
  const ObserverFeed feed({{1, "a"}, {2, "b"}, {3, "c"}, {4, "d"}}, [&](std::string_view text) {
    const protocol::observer::Message message = protocol::observer::decode(text);
    if (const auto* turn = std::get_if<protocol::observer::Turn>(&message)) turns.push_back(*turn);
  });
  const BattleResult result = fight({"rammer", "weaver", "spinner", "orbiter"}, setup, feed);

  for (std::size_t i = 1; i < turns.size(); i += 3) std::swap(turns[i - 1], turns[i]);
  ObservedPlay observed(setup.field, {{1, 0}, {2, 1}, {3, 2}, {4, 3}});
  for (const protocol::observer::Turn& turn : turns) observed.add(turn);
  PlayTally sum;
  for (std::size_t side = 0; side < result.sides.size(); ++side) {
    const PlayTally seen = observed.finish(side);
    visit_counts(
        [](const char* name, auto one, auto other) { EXPECT_NEAR(one, other, 1e-6) << name; }, seen,
        result.sides[side].play.value());
    sum += seen;
  }
  visit_counts([](const char* name, auto count) { EXPECT_GT(count, 0) << name; }, sum);
}

}  // namespace
}  // namespace epicycle::arena
