#include "bot/team/squad.hpp"

#include <gmock/gmock.h>

namespace epicycle {
namespace {

// Bots 1 and 2 against 3, which is healthy, and 4, which is weak.
class SquadOf {
 public:
  explicit SquadOf(BotId me) : game_{.my_id = me, .teammates = {3 - me}} {}

  /// Plays a turn on which we see both enemies, and returns our radar's targets.
  std::vector<BotId> play(bool mate_talks, bool mate_is_droid = false) {
    Tick tick{.round = 1, .turn = ++turn_, .self = {{{100, 100.0 * game_.my_id}}}};
    tick.self.enemy_count = 2;
    tick.events.scans = {{{{600, 100}}, 3, 100}, {{{600, 300}}, 4, 20}};
    std::vector<TeamUpdate> updates;
    if (mate_talks) {
      const Vec2 there{100, 100.0 * game_.teammates.front()};
      updates.push_back(
          {game_.teammates.front(), {1, turn_ - 1, {{there}}}, Route::standing(there)});
      updates.back().tick.self.is_droid = mate_is_droid;
    }
    tracker_.update(tick, squad_.hear(updates));
    focus = squad_.survey(tick, tracker_).focus;
    std::vector<BotId> targets;
    for (const Track& track : squad_.radar_targets(tick, tracker_)) targets.push_back(track.id);
    return targets;
  }

  BotId focus = 0;

 private:
  Game game_;
  const Settings settings_ = default_settings();
  Squad squad_{settings_.team, game_};
  Tracker tracker_{settings_.tracker, game_.teammates};
  int turn_ = 10;
};

TEST(Squad, TwinsLockOneEnemyEachAndBothFireAtTheWeaker) {
  SquadOf first(1);
  SquadOf second(2);
  EXPECT_THAT(first.play(true), testing::ElementsAre(3));
  EXPECT_THAT(second.play(true), testing::ElementsAre(4));
  EXPECT_EQ(first.focus, 4);
  EXPECT_EQ(second.focus, 4);
}

TEST(Squad, ADroidIsDealtNoEnemy) {
  EXPECT_THAT(SquadOf(1).play(true, true), testing::ElementsAre(3, 4));
}

TEST(Squad, ATwinThatFallsSilentIsLookedForAndItsWorkTakenOver) {
  SquadOf squad(1);
  squad.play(true);
  for (int turn = 0; turn < 3; ++turn) squad.play(false);
  EXPECT_THAT(squad.play(false), testing::UnorderedElementsAre(2, 3, 4));
  EXPECT_EQ(squad.focus, 0);
}

}  // namespace
}  // namespace epicycle
