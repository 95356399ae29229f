#include "arena/hosting/console.hpp"

#include <gmock/gmock.h>

namespace epicycle::arena::hosting {
namespace {

class ConsoleTest : public testing::Test {
 protected:
  std::vector<std::string> shown;
  Console console{"Bot", [this](const std::string& bot, const std::string& line) {
                    shown.push_back(bot + ": " + line);
                  }};
};

TEST_F(ConsoleTest, ALineThatComesBothWaysIsShownOnceForEachTimeThatItWasPrinted) {
  console.add(Console::Source::process, false, "again\r\naga");
  console.add(Console::Source::intent, false, "again\nagain\nonly here\n");
  console.add(Console::Source::process, false, "in\r\n\x1b[31mopen");
  console.flush();
  EXPECT_THAT(shown,
              testing::ElementsAre("Bot: again", "Bot: again", "Bot: only here", "Bot: �[31mopen"));
}

TEST_F(ConsoleTest, WhatIsKeptOfAChattyBotIsBounded) {
  console.add(Console::Source::process, true, std::string(3 * Console::max_recorded_bytes, 'x'));
  Intent intent;
  console.move_text_to(intent);
  EXPECT_NEAR(intent.std_err.size(), Console::max_recorded_bytes, Console::max_line_bytes);
  EXPECT_TRUE(intent.std_err.ends_with("[The rest was not recorded.]\n"));
  EXPECT_LT(console.output_tail().size(), (Console::last_lines + 1) * Console::max_line_bytes);
}

}  // namespace
}  // namespace epicycle::arena::hosting
