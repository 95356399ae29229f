// Checks what `check` says of each kind of entry.
#include "arena/tournament/check.hpp"

#include <gmock/gmock.h>

#include "arena/program.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using CheckCommand = ArenaProgram;

TEST_F(CheckCommand, EachEntryOfAFolderGetsAVerdictAndAReason) {
  write_puppet_bot(scratch, "class/Good", "play");
  write_puppet_bot(scratch, "class/Thrower", "play throw=7");
  write_puppet_bot(scratch, "class/Quitter", "say goodbye play quit=9");
  write_puppet_bot(scratch, "class/Broken", "exit 2");
  write_puppet_bot(scratch, "class/deep/Buried", "play");
  scratch.write("class/handed-in.zip", "");
  // The long timeout is for a busy machine.
  const Outcome outcome = run("check class --turn-timeout 2000 --json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("entries with a problem: 5 of 6"));

  std::map<std::string, std::string> said;
  const json result = outcome.json();
  for (const json& entry : result["entries"])
    said[entry["name"]] =
        entry["verdict"].get<std::string>() + ": " + entry["reason"].get<std::string>();
  EXPECT_THAT(said["Good"], testing::StartsWith("plays: "));
  EXPECT_EQ(said["Thrower"], "throws: IndexError: 7 (round 1, turn 7)");
  EXPECT_EQ(said["Quitter"], "fails: left the battle (exit code 5) (round 1, turn 9)");
  EXPECT_EQ(said["Broken"], "fails: ended, and did not connect (exit code 2)");
  EXPECT_THAT(said["deep"], testing::AllOf(testing::StartsWith("no_bot: "), HasSubstr("Buried")));
  EXPECT_EQ(said["handed-in.zip"], "no_bot: it is an archive; unpack it");
}

TEST_F(CheckCommand, TheExitCodeIsZeroOnlyIfEveryEntryPlays) {
  const Outcome good = run("check walls duck --game melee --turn-timeout 2000");
  EXPECT_EQ(good.code, 0);
  EXPECT_THAT(good.out, testing::AllOf(HasSubstr("walls  plays  "), HasSubstr("fired no shot")));
  scratch.write("mine.zip", "");
  const Outcome file = run("check mine.zip");
  EXPECT_EQ(file.code, 1);
  EXPECT_EQ(file.out, "mine.zip  no bot  it is an archive; unpack it\n");
  EXPECT_EQ(run("check missing").code, 2);
}

TEST_F(CheckCommand, ABotThatThinksTooLongIsSlow) {
  write_puppet_bot(scratch, "Slow", "play drag=1000");
  const Outcome outcome = run("check Slow --rounds 1");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, testing::StartsWith("Slow  slow    was late "));
}

TEST(Diagnose, ABotIsSlowOnlyIfItIsOftenLateOrSilent) {
  const auto health = [](const Trial& trial) { return diagnose(trial, {}).health; };
  EXPECT_EQ(health({.status = {.late_turns = 20}, .turns = 500}), Health::plays);
  EXPECT_EQ(health({.status = {.late_turns = 50}, .turns = 500}), Health::slow);
  EXPECT_EQ(health({.status = {.late_turns = 50}, .turns = 500, .members = 5}), Health::plays);
  EXPECT_EQ(health({.status = {.skipped_turns = 2}, .turns = 500}), Health::plays);
  EXPECT_EQ(health({.status = {.skipped_turns = 400}, .turns = 500}), Health::slow);
}

}  // namespace
}  // namespace epicycle::arena
