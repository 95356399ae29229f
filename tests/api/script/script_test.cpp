#include "epicycle/script.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <stdexcept>
#include <vector>

#include "api/script/open_field.hpp"

namespace epicycle {
namespace {

using testing::ElementsAre;

/// A test overrides `run`, and calls `mark` in it to record the turn on which it got there.
struct MarkingBot : ScriptedBot {
  void play_turns(int turns) {
    for (int played = 0; played < turns; ++played) {
      answer = play(field.tick());
      field.play(answer);
    }
  }
  void mark() { marks.push_back(tick().turn); }

  OpenField field;
  Intent answer;
  std::vector<int> marks;
};

TEST(Script, EachLineWaitsForItsOrderAndASquareClosesExactly) {
  struct : MarkingBot {
    Script side() {
      co_await forward(36);
      mark();
      co_await turn(90);
    }
    Script run() override {
      for (int sides = 0; sides < 4; ++sides) co_await side();
      co_await back(1);
      mark();
    }
  } bot;
  bot.play_turns(100);
  // 36 is 1 + 2 + ... + 8, and a bot at rest turns 10 degrees a turn.
  EXPECT_THAT(bot.marks, ElementsAre(9, 26, 43, 60, 70));
  EXPECT_NEAR(distance(bot.field.self().position, {2499, 2500}), 0, 1e-9);
}

TEST(Script, AnOrderThatIsAlreadyMetTakesATurnSoNoLoopSpins) {
  struct : MarkingBot {
    Script run() override {
      while (true) {
        co_await turn_to(0);
        co_await wait_until([] { return true; });
        mark();
      }
    }
  } bot;
  bot.play_turns(6);
  EXPECT_THAT(bot.marks, ElementsAre(3, 5));
}

TEST(Script, AShotLastsATurnAndTheFlagsARound) {
  struct : MarkingBot {
    Script run() override {
      if (tick().round > 1) co_return;
      intent().adjust_gun_for_body_turn = false;
      intent().std_out = "once\n";
      co_await fire(2);
    }
  } bot;
  bot.play_turns(1);
  EXPECT_EQ(bot.answer.firepower, 2);
  bot.play_turns(1);
  EXPECT_EQ(bot.answer.firepower, 0);
  EXPECT_EQ(bot.answer.std_out, "");
  EXPECT_FALSE(bot.answer.adjust_gun_for_body_turn);
  bot.field.start_round();
  bot.play_turns(1);
  EXPECT_TRUE(bot.answer.adjust_gun_for_body_turn);
}

TEST(Script, AReactionHoldsUpRunWhichThenFinishesItsOwnOrder) {
  struct : MarkingBot {
    Script run() override {
      co_await forward(20);
      mark();
    }
    Script react() override {
      if (tick().turn != 5) co_return;
      autopilot().stop();
      co_await turn_gun(60);
      mark();
      autopilot().resume();
    }
    void on_tick() override { ++ticks; }
    int ticks = 0;
  } bot;
  bot.play_turns(20);
  EXPECT_THAT(bot.marks, ElementsAre(8, 12));
  EXPECT_EQ(bot.field.self().position.x, 2520);
  EXPECT_EQ(bot.ticks, 20);
}

TEST(Script, AnOrderThatIsSetAsideIsStillWaitedFor) {
  struct : MarkingBot {
    Script run() override {
      co_await turn(30);
      mark();
    }
    void on_tick() override {
      if (tick().turn == 2) autopilot().stop();
      if (tick().turn == 10) autopilot().resume();
    }
  } bot;
  bot.play_turns(20);
  EXPECT_THAT(bot.marks, ElementsAre(12));
}

TEST(Script, AReactionCanBeInterrupted) {
  struct : MarkingBot {
    Script run() override { co_return; }
    Script react() override {
      mark();
      co_await wait_until([] { return false; });
    }
    void on_tick() override {
      if (tick().turn == 4) interrupt_reaction();
    }
  } bot;
  bot.play_turns(9);
  EXPECT_THAT(bot.marks, ElementsAre(1, 4));
}

TEST(Script, ItsVariablesEndWithTheRoundOrTheGameAndItStartsAgain) {
  struct : MarkingBot {
    Script hold(std::shared_ptr<int> /*copy*/) { co_await forward(1000); }
    Script run() override {
      mark();
      co_await hold(token);
    }
    std::shared_ptr<int> token = std::make_shared<int>();
  } bot;
  bot.play_turns(3);
  EXPECT_GT(bot.token.use_count(), 1);
  bot.play({.round = 1, .turn = 4, .self = {{}, -1}});
  EXPECT_EQ(bot.token.use_count(), 1);
  bot.field.start_round();
  bot.play_turns(2);
  bot.start_game({});
  EXPECT_EQ(bot.token.use_count(), 1);
  bot.field = OpenField();
  bot.play_turns(1);
  EXPECT_THAT(bot.marks, ElementsAre(1, 1, 1));
}

TEST(Script, AnExceptionGoesToTheCallerAndThenOutOfPlay) {
  struct : MarkingBot {
    Script trip() {
      co_await next_turn();
      throw std::runtime_error("tripped");
    }
    Script run() override {
      try {
        co_await trip();
      } catch (const std::runtime_error&) {
        mark();
      }
      co_await trip();
    }
  } bot;
  bot.play_turns(2);
  EXPECT_THAT(bot.marks, ElementsAre(2));
  EXPECT_THROW(bot.play_turns(1), std::runtime_error);
  EXPECT_NO_THROW(bot.play_turns(1));
}

}  // namespace
}  // namespace epicycle
