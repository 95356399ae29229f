#include "client/session.hpp"

#include <gmock/gmock.h>

#include "client/raw_server.hpp"
#include "support/captured.hpp"

namespace epicycle::client {
namespace {

/// Answers every tick with the intent that the test gives it.
struct Puppet : Bot {
  void start_game(const Game& started) override { game = started; }
  Intent play(const Tick& /*tick*/) override { return intent; }

  Game game;
  Intent intent;
};

class SessionTest : public testing::Test {
 protected:
  SessionTest() { answer("GameStartedEventForBot"); }

  /// Null if there is no answer.
  nlohmann::json answer(const std::string& name) {
    session.take(captured(name));
    return nlohmann::json::parse(session.next_reply().value_or("null"));
  }

  Puppet bot;
  ClientOptions options;
  Session session{bot, options};
};

TEST_F(SessionTest, TheConsoleTextOfADroppedIntentGoesWithTheNextAndOnlyOnce) {
  bot.intent = {.std_out = "lost\n", .std_err = "ouch\n", .debug_graphics = "<svg/>"};
  EXPECT_TRUE(answer("tick of death").is_null());
  bot.intent = {.std_out = "again\n"};
  const nlohmann::json next = answer("TickEventForBot");
  EXPECT_EQ(next.at("stdOut"), "lost\nagain\n");
  EXPECT_EQ(next.at("stdErr"), "ouch\n");
  EXPECT_FALSE(next.contains("debugGraphics"));
  bot.intent = {};
  EXPECT_FALSE(answer("TickEventForBot").contains("stdOut"));
}

TEST_F(SessionTest, OfTooMuchConsoleTextTheNewestLinesStay) {
  const std::string line = std::string(Console::max_bytes / 2, 'x') + '\n';
  bot.intent = {.std_out = line, .std_err = "head" + std::string(Console::max_bytes, 'y')};
  answer("tick of death");
  bot.intent = {.std_out = "new" + line};
  const nlohmann::json next = answer("TickEventForBot");
  EXPECT_EQ(next.at("stdOut"), "new" + line);
  EXPECT_EQ(next.at("stdErr"), std::string(Console::max_bytes, 'y'));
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
  EXPECT_FALSE(answer("TickEventForBot").contains("stdOut"));
}

TEST_F(SessionTest, WhatIsLoggedIsOneShortLineWithoutTheSecret) {
  options.secret = "hush";
  EXPECT_EQ(session.printable("a\nhushhush\x1b[b"), "a ****** [b");
  for (std::size_t lead = 16'380; lead < 16'386; ++lead) {
    const std::string line =
        session.printable(std::string(lead, '.') + "hush" + std::string(99, '.'));
    EXPECT_LT(line.size(), 16'400);
    EXPECT_EQ(line.find('h'), std::string::npos);
  }
}

TEST(RunClient, ATimeoutThatMakesNoSenseIsRefusedBeforeAnyCall) {
  const RawServer deaf;
  Puppet bot;
  for (const std::chrono::milliseconds timeout :
       {std::chrono::milliseconds(0), std::chrono::milliseconds::max()}) {
    EXPECT_THROW(run_client(bot, {.url = "127.0.0.1:" + deaf.port(), .timeout = timeout}),
                 ClientError);
  }
}

}  // namespace
}  // namespace epicycle::client
