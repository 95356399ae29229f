#include "arena/hosting/console.hpp"

#include <gmock/gmock.h>

#include "arena/hosting/environment.hpp"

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

TEST(Console, ARecordedStackTraceNamesNoFolderOfTheUsers) {
  const std::filesystem::path bot = std::filesystem::absolute("/home/A Teacher/class/Ann");
  const std::string trace = "File \"" + (bot / "gun.py").string() + "\" in /opt/venv/json.py\n";
  Console console("Ann", {}, bot);
  console.add(Console::Source::process, true, trace);
  Intent intent;
  console.move_text_to(intent);
  EXPECT_EQ(intent.std_err, "File \"" + (bot.filename() / "gun.py").string() + "\" in …/json.py\n");
  EXPECT_THAT(console.output_tail(), testing::HasSubstr(trace.substr(0, trace.size() - 1)));
}

TEST_F(ConsoleTest, WhatIsKeptOfAChattyBotIsBounded) {
  console.add(Console::Source::process, true, std::string(3 * Console::max_recorded_bytes, 'x'));
  Intent intent;
  console.move_text_to(intent);
  EXPECT_NEAR(intent.std_err.size(), Console::max_recorded_bytes, Console::max_line_bytes);
  EXPECT_TRUE(intent.std_err.ends_with("[The rest was not recorded.]\n"));
  EXPECT_LT(console.output_tail().size(), (Console::last_lines + 1) * Console::max_line_bytes);
}

TEST_F(ConsoleTest, MuchPrintingLeavesRoomToRecordAnException) {
  console.add(Console::Source::process, false, std::string(2 * Console::max_recorded_bytes, 'x'));
  console.add(Console::Source::process, true, "KeyError: 1\n");
  Intent intent;
  console.move_text_to(intent);
  EXPECT_EQ(intent.std_err, "KeyError: 1\n");
}

TEST_F(ConsoleTest, TheExcerptOfErrorsHasAPythonExceptionFromAmidOtherLines) {
  const auto write = [&](std::string_view text) {
    console.add(Console::Source::process, true, text);
    console.add(Console::Source::intent, true, text);
  };
  write("1\n2\n3\nTraceback (most recent call last):\n  File \"api.py\", line 9\n    run()\n");
  write("  File \"Typo.py\", line 7\n    aim()\n    ^^^\nOops: no aim\n4\n5\n6");
  EXPECT_THAT(console.errors().summary(),
              testing::FieldsAre(13, "Oops: no aim",
                                 "1\n2\n[...]\n  File \"Typo.py\", line 7\n    aim()\n    ^^^\n"
                                 "Oops: no aim\n[...]\n5\n6"));
}

TEST_F(ConsoleTest, AJavaExceptionOutlastsItsLongStackTrace) {
  console.add(Console::Source::process, true, "Picked up JAVA_TOOL_OPTIONS: -Xmx1g\n\n");
  EXPECT_EQ(console.errors().summary().lines, 0);
  console.add(Console::Source::process, true,
              "1\n2\n3\njava.lang.ArithmeticException: / by zero\n");
  for (int frame = 0; frame < 50; ++frame)
    console.add(Console::Source::process, true, "\tat A.run\n");
  EXPECT_THAT(console.errors().summary().excerpt,
              testing::HasSubstr("java.lang.ArithmeticException: / by zero\n at A.run\n"));
  EXPECT_THAT(console.output_tail(), testing::EndsWith("ArithmeticException: / by zero"));
}

TEST_F(ConsoleTest, EachExceptionIsCountedOnceWithTheTurnOnWhichItFirstCame) {
  const auto write = [&](BattleTime time, const std::string& text) {
    console.set_time(time);
    console.add(Console::Source::process, true, text);
    console.add(Console::Source::intent, true, text);
  };
  const std::string python =
      "Exception in thread Thread-1:\nTraceback (most recent call last):\n  File \"a.py\", line "
      "9\n";
  write({1, 2}, "warming up\nwarming up\n");
  EXPECT_THAT(console.errors().error_list(),
              testing::ElementsAre(
                  testing::FieldsAre(BotError::Kind::output, "warming up", 2, BattleTime{1, 2})));
  write({1, 5}, "java.lang.ArithmeticException: / by zero\n\tat A.aim\n\tat A.run\n");
  write({2, 7}, python + "KeyError: 3\n");
  write({3, 1}, python + "KeyError: 41\n");
  constexpr auto exception = BotError::Kind::exception;
  EXPECT_THAT(
      console.errors().error_list(),
      testing::ElementsAre(testing::FieldsAre(exception, "java.lang.ArithmeticException: / by zero",
                                              1, BattleTime{1, 5}),
                           testing::FieldsAre(exception, "KeyError: 3", 2, BattleTime{2, 7})));
}

TEST(Environment, OurSettingsAndTheDatabasesPasswordAreWithheld) {
  const Environment withheld{{"EPICYCLE_CONFIG", "easy.json"},
                             {"SERVER_SECRET", "s"},
                             {"BOT_TEAM_ID", "1"},
                             {"TEAM_NAME", "T"},
                             {"PGPASSWORD", "pw"},
                             {"PGPASSFILE", "f"},
                             {"COPY", "pw"},
                             {"STUDY", "postgresql://u:pw@h/d"},
                             {"DSN", "host=h password=x"}};
  Environment all{
      {"PATH", "/usr/lib/postgresql/bin"}, {"JAVA_HOME", "/j"}, {"EPICYCLE_PROCESS_TREE_1_1", "1"}};
  all.insert(withheld.begin(), withheld.end());
  Environment found;
  for (const std::string& name : withheld_variables(all)) found[name] = all[name];
  EXPECT_EQ(found, withheld);
}

TEST(Environment, AnEmptyOrCommonPasswordWithholdsNoUnrelatedVariable) {
  EXPECT_THAT(withheld_variables({{"PGPASSWORD", ""}, {"DISPLAY", ""}}),
              testing::ElementsAre("PGPASSWORD"));
  Environment ours;
  for (const char* name : {"PGPASSWORD", "USER", "LOGNAME", "HOME", "PATH", "SHELL", "LANG"})
    ours[name] = "postgres";
  EXPECT_THAT(withheld_variables(ours), testing::ElementsAre("PGPASSWORD"));
}

TEST(Environment, EachLineOfASecretIsMaskedUnlessItIsShort) {
  const auto secrets = secrets_in({{"SSH_KEY", "{\r\n  first-line\r\nsecond-line\n}"}});
  EXPECT_EQ(without_secrets("{ first-line }", secrets), "{ *** }");
  EXPECT_EQ(without_secrets("second-line", secrets), "***");
}

TEST(Environment, SecretsAreMaskedInWhatABotPrints) {
  const auto secrets =
      secrets_in({{"API_KEY", "abcdef"}, {"USE_TOKEN", "1"}, {"HOME", "/home/ann"}});
  EXPECT_EQ(without_secrets("abcdef 1 /home/ann ws://h:80/a@b pg://u:p@ss@h/d", secrets),
            "*** 1 /home/ann ws://h:80/a@b pg://u:***@h/d");
}

}  // namespace
}  // namespace epicycle::arena::hosting
