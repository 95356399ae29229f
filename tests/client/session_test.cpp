#include "client/session.hpp"

#include <gmock/gmock.h>

#include "support/captured.hpp"

namespace epicycle::client {
namespace {

/// Answers every tick with the intent that the test gives it.
struct Puppet : Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& /*tick*/) override { return intent; }

  Intent intent;
};

class SessionTest : public testing::Test {
 protected:
  SessionTest() { session.answer(captured("GameStartedEventForBot")); }

  /// Null if there is no answer.
  nlohmann::json answer(const std::string& name) {
    return nlohmann::json::parse(session.answer(captured(name)).value_or("null"));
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

}  // namespace
}  // namespace epicycle::client
