#include <future>

#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "arena/hosting/bot_connection.hpp"
#include "arena/hosting/hosted_player.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::hosting {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

LaunchSpec puppet(std::vector<std::string> orders, const std::filesystem::path& directory = {}) {
  orders.insert(orders.begin(), puppet_program);
  return {"Puppet", "1", {{"Puppet", orders, directory}}};
}

/// A hosted player whose process only saves the server's URL. The test then connects to that URL
/// and acts as the bot.
class HostedPlayerTest : public testing::Test {
 protected:
  void SetUp() override {
    auto joining = std::async(std::launch::async, [this] {
      return start_side(puppet({"warn", "alas", "save", "SERVER_URL", "hang"}, scratch.path()),
                        {.server = server_1_4}, host_options);
    });
    const auto url = [this] { return read_file(scratch.path() / "SERVER_URL"); };
    ASSERT_TRUE(eventually([&] { return url().ends_with('\n'); }));
    bot = WebSocket::connect(
        static_cast<std::uint16_t>(std::stoi(url().substr(url().rfind(':') + 1))));
    greeting = bot.receive(patience).value();
    bot.send(protocol::encode(
        protocol::BotHandshake{.identity = {.name = "Pup", .version = "2", .is_droid = true}}));
    side = joining.get();
    bot.send(protocol::encode(protocol::BotReady{}));
    player().start_game({.my_id = 1});
    player().start_round(1);
  }

  Player& player() { return *side.members.at(0).player; }
  void answer(double mark) { bot.send(protocol::encode(Intent{.turn_rate = mark}, {})); }

  double play(int turn, double mark) {
    player().send({.turn = turn});
    answer(mark);
    return player().receive().turn_rate;
  }

  Scratch scratch;
  std::atomic<bool> stop = false;
  HostOptions host_options{stop};
  Side side;
  WebSocket bot;
  std::string greeting;
};

TEST_F(HostedPlayerTest, TheHandshakeTellsOfScoringAndOfDroids) {
  EXPECT_THAT(greeting, testing::HasSubstr(R"("behaviorVersion":2)"));
  EXPECT_TRUE(side.members.at(0).is_droid);
}

TEST_F(HostedPlayerTest, ASecondAnswerToATickDoesNotShiftTheNext) {
  EXPECT_EQ(play(5, 5), 5);
  answer(5);
  EXPECT_EQ(play(6, 6), 6);
}

TEST_F(HostedPlayerTest, AnswersToTheLastTickStayOutOfTheNextRound) {
  player().send({.turn = 9});
  player().end_round(1, 9, {});
  answer(9);
  player().start_round(2);
  player().send({.turn = 1});
  answer(9);
  answer(1);
  EXPECT_EQ(player().receive().turn_rate, 1);
}

TEST_F(HostedPlayerTest, ABotsPingsAreAnsweredWhileTheBattleHasNoUseForIt) {
  EXPECT_TRUE(bot.ping(patience));
}

TEST_F(HostedPlayerTest, Server14TellsABotItsName) {
  EXPECT_THAT(bot.receive(patience).value(),
              HasSubstr(R"("botNames":[{"botId":1,"name":"Pup 2"}])"));
}

TEST_F(HostedPlayerTest, TwoIntentsForATickAreMergedAsOnTheServer) {
  player().send({.turn = 5});
  bot.send(
      R"({"type":"BotIntent", "turnRate":1, "firepower":2, "stdOut":"one\n", "gunColor":"#123"})");
  bot.send(R"({"type":"BotIntent", "turnRate":3, "stdOut":"two\n", "gunColor":"red"})");
  ASSERT_TRUE(bot.ping(patience));
  const Intent intent = player().receive();
  EXPECT_EQ(intent.turn_rate, 3);
  EXPECT_EQ(intent.firepower, 2);
  EXPECT_EQ(intent.std_out, "one\ntwo\n");
  EXPECT_EQ(player().colors()->gun, "#123");
  player().send({.turn = 6});
  bot.send(R"({"type":"BotIntent"})");
  EXPECT_EQ(player().receive().firepower, 0);
}

TEST_F(HostedPlayerTest, ATickLeftUnansweredIsASkippedTurnOnWhichTheLastOrdersStand) {
  EXPECT_EQ(play(5, 5), 5);
  player().send({.turn = 6});
  EXPECT_EQ(player().receive().turn_rate, 5);
  EXPECT_EQ(play(7, 7), 7);
  EXPECT_EQ(player().status().skipped_turns, 1);
  EXPECT_EQ(player().status().failure, "");
  std::string message;
  while (message.find("Skipped") == std::string::npos) message = bot.receive(patience).value();
  EXPECT_EQ(message, R"({"type":"SkippedTurnEvent","turnNumber":6})");
  EXPECT_THAT(bot.receive(patience).value(), HasSubstr(R"("turnNumber":7)"));
}

TEST_F(HostedPlayerTest, ABotThatLeavesKeepsItsOrdersForTheRoundAndHasItsLastWordsTold) {
  EXPECT_EQ(play(5, 5), 5);
  bot = {};
  player().send({.turn = 6});
  EXPECT_EQ(player().receive().turn_rate, 5);
  player().start_round(2);
  player().send({.turn = 1});
  EXPECT_EQ(player().receive().turn_rate, 0);
  EXPECT_EQ(player().status().failure, "left the battle; its stderr ends:\n  alas");
  EXPECT_EQ(player().status().skipped_turns, 0);
}

TEST_F(HostedPlayerTest, NonsenseIsNotedAndPassedOver) {
  player().send({.turn = 5});
  bot.send(R"({"type":"BotIntent","firepower":"lots"})");
  bot.send(R"({"type":"BotIntent","turnRate":-Infinity,"firepower":NaN,"stdOut":"\"NaN\n"})");
  const Intent intent = player().receive();
  EXPECT_LT(intent.turn_rate, -360);
  EXPECT_EQ(intent.std_out, "\"NaN\n");
  EXPECT_THAT(player().status().failure, StartsWith("sent a malformed message: \"firepower\""));
}

TEST_F(HostedPlayerTest, Server14DisconnectsABotThatWritesToAnEnemy) {
  player().send({.turn = 5});
  bot.send(protocol::encode(Intent{.messages = {{2, "type", "text"}}}, {}));
  EXPECT_TRUE(player().receive().messages.empty());
  while (bot.receive(patience)) continue;
  EXPECT_EQ(bot.close_code(), 1008);
  EXPECT_THAT(player().status().failure, HasSubstr("no teammate"));
}

TEST_F(HostedPlayerTest, AStoppedBattleTakesNoMoreIntentsAndBlamesNoBot) {
  EXPECT_EQ(play(5, 5), 5);
  stop = true;
  EXPECT_EQ(play(6, 6), 5);
  player().send({.turn = 7});
  EXPECT_EQ(player().status().skipped_turns, 0);
  EXPECT_EQ(player().status().failure, "");
}

RunStatus status_on_joining(const LaunchSpec& spec, std::chrono::seconds join_timeout = patience) {
  const std::atomic<bool> stop = false;
  const HostOptions host_options{stop, join_timeout};
  return start_side(spec, {}, host_options).members.at(0).player->status();
}

TEST(BotConnection, OneThatDoesNotJoinInTimeHasFailedToStart) {
  const RunStatus status = status_on_joining(puppet({"hang"}), std::chrono::seconds(0));
  EXPECT_TRUE(status.failed_to_start);
  EXPECT_EQ(status.failure, "did not connect in the 0 s of --join-timeout, and printed nothing");
}

TEST(BotConnection, OneThatDiesBeforeJoiningIsReportedWithTheEndOfBothStreams) {
  const RunStatus status = status_on_joining(puppet({"say", "oops", "count", "100", "exit", "3"}));
  EXPECT_TRUE(status.failed_to_start);
  EXPECT_THAT(status.failure, StartsWith("ended, and did not connect (exit code 3); its stdout "
                                         "ends:\n  oops\nand its stderr ends:\n  86\n"));
  EXPECT_THAT(status.failure, testing::EndsWith("100"));
  EXPECT_THAT(status_on_joining({.members = {{"Ghost", {"/no/such/program"}}}}).failure,
              StartsWith("did not start: cannot run /no/such/program"));
}

}  // namespace
}  // namespace epicycle::arena::hosting
