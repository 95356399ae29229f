#include <future>

#include <gmock/gmock.h>

#include "arena/remote/guest.hpp"
#include "protocol/codec.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::remote {
namespace {

auto throws_with(const std::string& pattern) {
  return testing::ThrowsMessage<std::runtime_error>(testing::ContainsRegex(pattern));
}

Entrant puppet(std::vector<std::string> orders, const std::filesystem::path& directory = {}) {
  orders.insert(orders.begin(), puppet_program);
  return {"Puppet", "1", {{"Puppet", orders, directory}}};
}

/// The bot's process only hands its URL to the test, which then speaks for it.
class LockstepTest : public testing::Test {
 protected:
  void SetUp() override {
    auto joining = std::async(std::launch::async, [this] {
      return start_side(puppet({"warn", "alas", "save", "SERVER_URL", "hang"}, scratch.path()),
                        Scoring::per_opponent, stop);
    });
    const auto url = [this] { return read_file(scratch.path() / "SERVER_URL"); };
    ASSERT_TRUE(eventually([&] { return url().ends_with('\n'); }));
    bot = WebSocket::connect(
        static_cast<std::uint16_t>(std::stoi(url().substr(url().rfind(':') + 1))));
    greeting = bot.receive(patience).value();
    bot.send(protocol::encode(protocol::BotHandshake{.identity = {.is_droid = true}}));
    side = joining.get();
    bot.send(protocol::encode(protocol::BotReady{}));
    player().start_game({.my_id = 1});
    player().start_round(1);
  }

  Player& player() { return *side.seats.at(0).player; }
  void answer(double mark) { bot.send(protocol::encode(Intent{.turn_rate = mark}, {})); }

  double play(int turn, double mark) {
    player().send({.turn = turn});
    answer(mark);
    return player().receive().turn_rate;
  }

  Scratch scratch;
  std::atomic<bool> stop = false;
  Side side;
  WebSocket bot;
  std::string greeting;
};

TEST_F(LockstepTest, TheHandshakeTellsOfScoringAndOfDroids) {
  EXPECT_THAT(greeting, testing::HasSubstr(R"("behaviorVersion":2)"));
  EXPECT_TRUE(side.seats.at(0).is_droid);
}

TEST_F(LockstepTest, ASecondAnswerToATickDoesNotShiftTheNext) {
  EXPECT_EQ(play(5, 5), 5);
  answer(5);
  EXPECT_EQ(play(6, 6), 6);
}

TEST_F(LockstepTest, AnswersToTheLastTickStayOutOfTheNextRound) {
  player().send({.turn = 9});
  player().end_round(1, 9, {});
  answer(9);
  player().start_round(2);
  player().send({.turn = 1});
  answer(9);
  answer(1);
  EXPECT_EQ(player().receive().turn_rate, 1);
}

TEST_F(LockstepTest, ABotsPingsAreAnsweredWhileTheBattleHasNoUseForIt) {
  EXPECT_TRUE(bot.ping(patience));
}

TEST_F(LockstepTest, ABotThatLeavesIsNamedWithItsLastWords) {
  bot = {};
  EXPECT_THAT([this] { player().receive(); }, throws_with("^Puppet left.*\n.*alas"));
}

TEST_F(LockstepTest, ABotThatTalksNonsenseIsNamed) {
  bot.send(R"({"type":"BotIntent","firepower":"lots"})");
  EXPECT_THAT([this] { player().receive(); }, throws_with("^Puppet sent a malformed.*firepower"));
}

TEST_F(LockstepTest, AStoppedBattleWaitsForNobody) {
  player().send({.turn = 1});
  stop = true;
  EXPECT_EQ(player().receive().firepower, 0);
}

TEST(Guest, OneThatHangsIsNamed) {
  const std::atomic<bool> stop = false;
  // Ours says nothing until it is told of a game.
  Guest guest(profile_entrant("Sleeper", {}), 0, stop);
  guest.join(Scoring::per_turn);
  EXPECT_THAT([&] { guest.expect<Intent>("answer", std::chrono::seconds(0)); },
              throws_with("^Sleeper hangs: it sent no answer"));
}

TEST(Guest, OneThatDiesBeforeJoiningIsNamedWithTheEndOfItsStderr) {
  const std::atomic<bool> stop = false;
  EXPECT_THAT([&] { start_side(puppet({"count", "100", "exit", "3"}), Scoring::per_turn, stop); },
              throws_with("^Puppet ended \\(exit code 3\\); its stderr ends:\n  86\n"));
  const Entrant missing{.members = {{"Ghost", {"/no/such/program"}}}};
  EXPECT_THAT([&] { start_side(missing, Scoring::per_turn, stop); },
              throws_with("^Ghost did not start: cannot run /no/such/program"));
}

}  // namespace
}  // namespace epicycle::arena::remote
