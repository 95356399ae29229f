#include "api/client/session.hpp"

#include <gmock/gmock.h>

#include "api/client/raw_server.hpp"
#include "api/protocol/codec.hpp"
#include "support/captured.hpp"

namespace epicycle::client {
namespace {

/// A Puppet answers every tick with the intent that the test gives it.
struct Puppet : Bot {
  void start_game(const Game& started) override { game = started; }
  Intent play(const Tick& tick) override {
    ++ticks_played;
    messages = tick.events.messages;
    return intent;
  }
  void on_spare_time() override { ++spare_times; }

  int ticks_played = 0;
  int spare_times = 0;
  Game game;
  std::vector<TeamMessage> messages;
  Intent intent;
};

class SessionTest : public testing::Test {
 protected:
  SessionTest() { answer("GameStartedEventForBot"); }

  /// Sends the captured message `name`, and returns the answer, or null if there is none.
  nlohmann::json answer(const std::string& name) {
    session.take(captured(name));
    return nlohmann::json::parse(session.next_reply().value_or("null"));
  }

  /// Sends the tick of a new turn, since the bot would not be asked to play a repeated one.
  nlohmann::json next_intent() {
    session.take(captured("TickEventForBot", R"({"turnNumber":)" + std::to_string(++turn) + "}"));
    nlohmann::json intent = nlohmann::json::parse(session.next_reply().value());
    EXPECT_EQ(intent.at("type"), "BotIntent");
    return intent;
  }

  int turn = 0;
  Puppet bot;
  ClientOptions options;
  Session session{bot, options};
};

TEST_F(SessionTest, SpareTimeComesOnceAfterEachIntentThatLeaves) {
  session.use_spare_time();
  session.take(captured("TickEventForBot"));
  session.use_spare_time();
  EXPECT_EQ(bot.spare_times, 0);
  ASSERT_TRUE(session.next_reply());
  session.use_spare_time();
  session.use_spare_time();
  EXPECT_EQ(bot.spare_times, 1);
  answer("tick of death");
  session.use_spare_time();
  EXPECT_EQ(bot.spare_times, 1);
}

TEST_F(SessionTest, ARepeatedTickIsNotPlayedAgainAndGetsTheSameOrdersWithoutTheMessages) {
  bot.intent = {.target_speed = 3, .messages = {{.type = "T", .text = "once"}}};
  EXPECT_EQ(answer("TickEventForBot").at("teamMessages").size(), 1);
  bot.intent = {.target_speed = 5};
  const nlohmann::json again = answer("TickEventForBot");
  EXPECT_EQ(bot.ticks_played, 1);
  EXPECT_EQ(again.at("targetSpeed"), 3);
  EXPECT_EQ(again.at("teamMessages").size(), 0);
}

TEST_F(SessionTest, ATickWithTheSameNumberAndOtherContentsIsPlayed) {
  answer("TickEventForBot");
  session.take(captured("TickEventForBot", R"({"botState":{"energy":50}})"));
  EXPECT_EQ(bot.ticks_played, 2);
}

TEST_F(SessionTest, TheConsoleTextOfADroppedIntentGoesWithTheNextAndOnlyOnce) {
  bot.intent = {.std_out = "lost\n", .std_err = "ouch\n", .debug_graphics = "<svg/>"};
  EXPECT_TRUE(answer("tick of death").is_null());
  bot.intent = {.std_out = "again\n"};
  const nlohmann::json next = next_intent();
  EXPECT_EQ(next.at("stdOut"), "lost\nagain\n");
  EXPECT_EQ(next.at("stdErr"), "ouch\n");
  EXPECT_FALSE(next.contains("debugGraphics"));
  bot.intent = {};
  EXPECT_FALSE(next_intent().contains("stdOut"));
}

TEST_F(SessionTest, OfTooMuchConsoleTextTheNewestLinesStay) {
  constexpr std::size_t console_limit = std::size_t{64} << 10;
  const std::string line = std::string(console_limit / 2, 'x') + '\n';
  bot.intent = {.std_out = line, .std_err = "head" + std::string(console_limit, 'y')};
  answer("tick of death");
  bot.intent = {.std_out = "new" + line};
  const nlohmann::json next = next_intent();
  EXPECT_EQ(next.at("stdOut"), "new" + line);
  EXPECT_EQ(next.at("stdErr"), std::string(console_limit, 'y'));
}

TEST_F(SessionTest, AGameHasTheBehaviorVersionOfTheServersHandshake) {
  for (const auto& [given, version] : {std::pair("2", 2), std::pair("null", 1)}) {
    session.take(captured("ServerHandshake", std::string(R"({"behaviorVersion":)") + given + "}"));
    session.take(captured("GameStartedEventForBot"));
    EXPECT_EQ(bot.game.behavior_version, version);
  }
}

TEST_F(SessionTest, ANewGameDropsWhatTheLastOneOwed) {
  bot.intent = {.std_out = "old\n"};
  session.take(captured("TickEventForBot"));
  EXPECT_EQ(answer("GameStartedEventForBot")["type"], "BotReady");
  EXPECT_FALSE(session.next_reply());
  bot.intent = {};
  EXPECT_FALSE(next_intent().contains("stdOut"));
}

TEST_F(SessionTest, WhatIsLoggedIsOneShortLineWithoutTheSecret) {
  options.secret = "hush";
  EXPECT_EQ(session.printable("a\nhushhush\x1b[b"), "a ****** [b");
  EXPECT_EQ(session.printable("\xc2\x9bJ R\xe9sum\xe9"), "�J R�sum�");
  for (std::size_t lead = 16'380; lead < 16'386; ++lead) {
    const std::string line =
        session.printable(std::string(lead, '.') + "hush" + std::string(99, '.'));
    EXPECT_LT(line.size(), 16'400);
    EXPECT_EQ(line.find('h'), std::string::npos);
  }
}

TEST_F(SessionTest, AnIntentsColoursLastUntilTheGameEndsEvenIfItIsDropped) {
  bot.intent = {.colors = Colors{.body = "#F00"}};
  EXPECT_TRUE(answer("tick of death").is_null());
  bot.intent = {};
  EXPECT_EQ(next_intent()["bodyColor"], "#F00");
  answer("GameStartedEventForBot");
  options.identity.colors.body = "#00FF00";
  EXPECT_EQ(next_intent()["bodyColor"], "#00FF00");
}

TEST_F(SessionTest, AColourByNameIsNeverSentAndIsNamedOnceInTheConsole) {
  bot.intent = {.colors = Colors{.gun = "red"}};
  const nlohmann::json first = next_intent();
  EXPECT_FALSE(first.contains("gunColor"));
  EXPECT_EQ(first["stdErr"],
            "Mistake in an intent: a colour is not #RRGGBB or #RGB (gunColor is \"red\"); it is "
            "not sent\n");
  EXPECT_FALSE(next_intent().contains("stdErr"));

  answer("GameStartedEventForBot");
  bot.intent = {};
  options.identity.colors.scan = "blue";
  EXPECT_FALSE(next_intent().contains("scanColor"));
}

TEST_F(SessionTest, AMessageWithNoTypeHasOneOnTheWireAndArrivesAsItWasWritten) {
  bot.intent = {.messages = {{.text = "hello"}, {.peer = 99, .type = "T", .text = "astray"}}};
  const nlohmann::json sent = next_intent();
  ASSERT_EQ(sent["teamMessages"].size(), 1);
  EXPECT_THAT(sent["stdErr"].get<std::string>(),
              testing::AllOf(testing::HasSubstr("blank type"), testing::HasSubstr("peer is 99")));
  const std::string type = sent["teamMessages"][0]["messageType"];
  EXPECT_NE(type, "");
  session.take(protocol::encode(Tick{.events = {.messages = {{2, type, "hello"}}}}, 1));
  EXPECT_EQ(bot.messages.at(0).type, "");
}

TEST(RunClient, AColourByNameIsRefusedBeforeAnyCall) {
  const RawServer deaf;
  Puppet bot;
  const ClientOptions options{.identity = {.colors = {.body = "red"}},
                              .url = "127.0.0.1:" + deaf.port()};
  EXPECT_THAT([&] { run_client(bot, options); },
              testing::ThrowsMessage<ClientError>(testing::HasSubstr(R"(bodyColor is "red")")));
}

TEST(RunClient, ATimeoutThatMakesNoSenseIsRefusedBeforeAnyCall) {
  const RawServer deaf;
  Puppet bot;
  for (const std::chrono::milliseconds timeout :
       {std::chrono::milliseconds(0), std::chrono::milliseconds::max()}) {
    const ClientOptions options{.url = "127.0.0.1:" + deaf.port(), .timeout = timeout};
    EXPECT_THAT([&] { run_client(bot, options); },
                testing::ThrowsMessage<ClientError>(testing::HasSubstr("timeout")));
  }
}

}  // namespace
}  // namespace epicycle::client
