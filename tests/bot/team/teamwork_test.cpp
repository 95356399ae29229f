#include "bot/team/teamwork.hpp"

#include <gmock/gmock.h>

namespace epicycle {
namespace {

// Bots 1 and 2 against 3, which is healthy, and 4, which is weak.
class Twin {
 public:
  explicit Twin(BotId me) : game_{.my_id = me, .teammates = {3 - me}} {}

  /// Plays a turn on which we see both enemies, and returns our radar's targets.
  std::vector<BotId> play(bool mate_talks, bool mate_is_droid = false) {
    Tick tick{.round = 1, .turn = ++turn_, .self = {{{100, 100.0 * game_.my_id}}}};
    tick.self.enemy_count = 2;
    tick.events.scans = {{{{600, 100}}, 3, 100}, {{{600, 300}}, 4, 20}};
    if (mate_talks) {
      const Vec2 there{100, 100.0 * game_.teammates.front()};
      TeamUpdate update{.tick = {1, turn_ - 1, {{there}}}, .route = Route::standing(there)};
      update.tick.self.is_droid = mate_is_droid;
      tick.events.messages = {{game_.teammates.front(), "any", encode_update(update)}};
    }
    tracker_.update(tick, teamwork_.receive(tick));
    focus = teamwork_.survey(tick, tracker_).focus;
    std::vector<BotId> targets;
    for (const Track& track : teamwork_.radar_targets(tick, tracker_)) targets.push_back(track.id);
    return targets;
  }

  BotId focus = 0;

 private:
  Game game_;
  const Settings settings_;
  Teamwork teamwork_{settings_, game_};
  Tracker tracker_{settings_, game_.teammates};
  int turn_ = 10;
};

TEST(Teamwork, TwinsLockOneEnemyEachAndBothFireAtTheWeaker) {
  Twin first(1);
  Twin second(2);
  EXPECT_THAT(first.play(true), testing::ElementsAre(3));
  EXPECT_THAT(second.play(true), testing::ElementsAre(4));
  EXPECT_EQ(first.focus, 4);
  EXPECT_EQ(second.focus, 4);
}

TEST(Teamwork, ADroidIsDealtNoEnemy) {
  EXPECT_THAT(Twin(1).play(true, true), testing::ElementsAre(3, 4));
}

TEST(Teamwork, ATwinThatFallsSilentIsLookedForAndItsWorkTakenOver) {
  Twin teamwork(1);
  teamwork.play(true);
  for (int turn = 0; turn < 3; ++turn) teamwork.play(false);
  EXPECT_THAT(teamwork.play(false), testing::UnorderedElementsAre(2, 3, 4));
  EXPECT_EQ(teamwork.focus, 0);
}

}  // namespace
}  // namespace epicycle
