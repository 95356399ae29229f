// Checks what a user sees when a hosted bot is slow, crashes or cannot start.
#include <gmock/gmock.h>

#include "arena/program.hpp"
#include "arena/read_gzip.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class HostedBots : public ArenaProgram {
 protected:
  /// Runs a command that must exit with code 1 and name each failure on stderr, and returns its
  /// JSON.
  [[nodiscard]] json ask_failing(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.code, 1);
    json result = outcome.json();
    for (const json& failure : result["failures"]) {
      EXPECT_THAT(outcome.err, HasSubstr(failure["name"].get<std::string>() + " " +
                                         failure["reason"].get<std::string>()));
    }
    return result;
  }

  /// Returns the states of the first bot in the recording `a.gz`, each with its `turn` added.
  [[nodiscard]] std::vector<json> recorded_states() const {
    std::vector<json> states;
    for (const json& message : read_json_lines(scratch.path() / "a.gz")) {
      if (!message.contains("botStates")) continue;
      states.emplace_back(message["botStates"][0])["turn"] = message["turnNumber"];
    }
    return states;
  }

  static constexpr const char* small = " --width 400 --height 400";
};

TEST_F(HostedBots, ABotThatLeavesATickUnansweredMissesThatTurn) {
  write_puppet_bot(scratch, "Skipper", "play skip=20");
  // The long timeout is for a busy machine.
  const json result =
      ask(std::string("battle Skipper turret --rounds 2 --turn-timeout 2000") + small);
  EXPECT_EQ(result["rounds"], 2);
  EXPECT_EQ(result["results"][0]["skipped_turns"], 2);
  EXPECT_EQ(result["results"][1]["skipped_turns"], 0);
  EXPECT_EQ(result["failures"], json::array());
}

TEST_F(HostedBots, ABotThatIsOnlySlowMissesNothing) {
  write_puppet_bot(scratch, "Slow", "play slow=20");
  EXPECT_EQ(
      ask(std::string("battle Slow turret --rounds 2") + small)["results"][0]["skipped_turns"], 0);
}

TEST_F(HostedBots, ABotThatNeverAnswersIsBeatenWithAWarning) {
  write_puppet_bot(scratch, "Mute", "play mute=1");
  const Outcome outcome = run(std::string("battle Mute turret --rounds 1") + small);
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.out,
              testing::AllOf(HasSubstr("1. turret"), HasSubstr("Warning: Mute skipped")));
}

TEST_F(HostedBots, ABotThatAnswersTwiceDoesNotFallBehind) {
  write_puppet_bot(scratch, "Twice", "play twice=3");
  ask(std::string("battle Twice turret --rounds 1 --record a.gz") + small);
  const std::vector<json> states = recorded_states();
  ASSERT_GT(states.size(), 60);
  for (std::size_t turn = 1; turn < 60; ++turn)
    EXPECT_EQ(states[turn]["turnRate"], turn % 7) << turn;
}

TEST_F(HostedBots, TheBattleOfABotThatExitsIsFinished) {
  write_puppet_bot(scratch, "Quitter", "say goodbye play quit=40");
  const json result = ask_failing(std::string("battle Quitter turret --rounds 3") + small);
  EXPECT_EQ(result["rounds"], 3);
  EXPECT_EQ(result["failures"], R"([{"name": "Quitter",
      "reason": "left the battle (exit code 5); its stdout ends:\n  goodbye"}])"_json);
}

TEST_F(HostedBots, AMeleeIsPlayedWithoutABotThatCannotStart) {
  write_puppet_bot(scratch, "Broken", "exit 2");
  const json result = ask_failing("battle Broken walls duck --game melee --rounds 2");
  EXPECT_EQ(result["results"][0]["share"], 0);
  EXPECT_EQ(
      result["results"][1],
      ask("battle walls duck --game classic --rounds 2 --width 1000 --height 1000")["results"][0]);
}

TEST_F(HostedBots, ASeriesGoesOnWithTheOtherOpponentsAndSaysWhatItLeavesOut) {
  write_puppet_bot(scratch, "bots/Broken", "exit 2");
  write_puppet_bot(scratch, "bots/Quitter", "play quit=3");
  const std::string against = " --against walls bots --rounds 1 --battles 2";
  for (const std::string command : {"gauntlet turret", "compare turret spinner"}) {
    const json result = ask_failing(command + against);
    ASSERT_EQ(result["opponents"].size(), 1);
    EXPECT_EQ(result["opponents"][0]["battles"], 2);
    EXPECT_EQ(result["left_out"],
              R"([{"name": "Broken", "battles": 2}, {"name": "Quitter", "battles": 2}])"_json);
  }
  const json gauntlet = ask_failing("gauntlet turret" + against);
  EXPECT_DOUBLE_EQ(gauntlet["aps"], gauntlet["opponents"][0]["share"]);
  EXPECT_THAT(run("gauntlet turret" + against).out,
              HasSubstr("leaves out 2 battles against Quitter"));
  EXPECT_TRUE(ask_failing("gauntlet bots/Broken --against walls")["aps"].is_null());
  EXPECT_TRUE(
      ask_failing("gauntlet bots/Broken --game melee --rounds 1 --against walls")["aps"].is_null());
}

TEST_F(HostedBots, PrintsAreShownAndRecordedAsPlainTextWithColours) {
  write_puppet_bot(scratch, "Chatty", "say \"hello\x1b[2J\" warn oops play");
  const Outcome outcome =
      run(std::string("battle 'L\x07=Chatty' turret --rounds 1 --console --record a.gz") + small);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("[L�] hello�[2J\n"), HasSubstr("[L�] oops\n")));
  EXPECT_THAT(outcome.out, HasSubstr(". L� "));
  std::string printed;
  for (const json& state : recorded_states()) printed += state.value("stdErr", "");
  EXPECT_EQ(printed, "oops\n");
  EXPECT_EQ(recorded_states().back()["bodyColor"], "#ABCDEF");
}

TEST_F(HostedBots, ErrorOutputIsAWarningInEveryCommand) {
  write_puppet_bot(scratch, "Typo", "warn \"KeyError: aim\" play");
  const std::string brief = std::string(" --rounds 1") + small;
  for (const std::string command :
       {"battle Typo turret --record a.gz", "gauntlet Typo --against turret --battles 1",
        "compare turret walls --against Typo --battles 2", "bench Typo --against turret"}) {
    EXPECT_EQ(ask(command + brief)["error_output"].at(0)["exception"], "KeyError: aim") << command;
    EXPECT_THAT(run(command + brief).out, HasSubstr("of error output:\n    KeyError: aim\n"));
  }
  EXPECT_THAT(run("report a.gz -o a.html").out,
              HasSubstr("1 line of error output, such as: KeyError: aim"));
}

TEST_F(HostedBots, AHostedEpicycleGivesNoWarningAndPlaysItsOwnConfig) {
  copy_of_bots(scratch);
  scratch.write("bad.json", "not a config");
  const Outcome outcome =
      run_in(scratch, std::string("EPICYCLE_CONFIG=../../bad.json epicycle-arena battle 'my "
                                  "bots/Epicycle' turret --rounds 1 --json") +
                          small);
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.json()["error_output"], json::array());
}

TEST_F(HostedBots, ASlowBotIsNamedWithItsPaceWhileItPlaysAndWithTheResults) {
  write_puppet_bot(scratch, "Slow", "play drag=9999");
  write_puppet_bot(scratch, "Quick", "play");
  os::Process arena(command_in(scratch, "epicycle-arena battle Slow Quick --json"));
  ASSERT_TRUE(eventually([&] { return arena.errors().find("Slow takes ") != std::string::npos; }));
  send_signal(arena, SIGINT);
  EXPECT_EQ(arena.wait(patience), 1);
  const json slow = json::parse(arena.output())["slow"];
  ASSERT_EQ(slow.size(), 1);
  EXPECT_EQ(slow[0]["name"], "Slow");
  EXPECT_GE(slow[0]["turn_ms"], 50);
}

TEST_F(HostedBots, ALauncherWithWindowsLineEndsIsToldOf) {
  NEEDS_POSIX("shell");
  write_puppet_bot(scratch, "Dos", "");
  scratch.write("Dos/Dos.sh", "#!/bin/sh\r\n\r\nexit 1\r\n");
  EXPECT_THAT(ask_failing("battle Dos duck")["failures"].at(0)["reason"].get<std::string>(),
              HasSubstr("CRLF"));
}

TEST_F(HostedBots, ALauncherMayPutItsBotInTheBackground) {
  NEEDS_POSIX("shell");
  write_puppet_bot(scratch, "Forked", "play &");
  EXPECT_EQ(ask(std::string("battle Forked turret --rounds 1") + small)["rounds"], 1);
}

}  // namespace
}  // namespace epicycle::arena
