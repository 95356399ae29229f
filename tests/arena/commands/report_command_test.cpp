// Checks how `epicycle-arena report` treats the user's files.
#include <gmock/gmock.h>

#include "arena/program.hpp"

namespace epicycle::arena {
namespace {

using testing::HasSubstr;

class ReportCommand : public ArenaProgram {
 protected:
  const std::string recording = read_file(stored_recording);
  const std::filesystem::path file = scratch.write("a.battle.gz", recording);
};

TEST_F(ReportCommand, WritesAPageAndLaterReplacesIt) {
  EXPECT_EQ(run("report a.battle.gz -o a.html").out,
            "Rounds: 2, turns: 279\nOpen a.html in a browser.\n");
  scratch.write("half", recording.substr(0, recording.size() / 2));
  const nlohmann::json result = ask("report half --output a.html");
  EXPECT_EQ(result["file"], "a.html");
  EXPECT_THAT(result["warnings"].at(0).get<std::string>(), HasSubstr("cut short"));
  EXPECT_TRUE(read_file(scratch.path() / "a.html").find("is cut short") != std::string::npos);
}

TEST_F(ReportCommand, OverwritesNeitherItsInputNorAnotherRecording) {
  NEEDS_POSIX("links for every user");
  std::filesystem::create_symlink(file, scratch.path() / "soft.html");
  std::filesystem::create_hard_link(file, scratch.path() / "hard.html");
  scratch.write("b.battle.gz", recording);
  for (const std::string output : {"./a.battle.gz", "soft.html", "hard.html", "b.battle.gz"}) {
    const Outcome outcome = run("report a.battle.gz -o " + output);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(output));
    EXPECT_TRUE(read_file(scratch.path() / output) == recording);
  }
}

TEST_F(ReportCommand, NoCommandOverwritesAPageThatTheUserWrote) {
  const std::string mine = "<!doctype html>\n<html lang=\"en\">\n<title>League</title><p>Welcome";
  const auto page = scratch.write("index.html", mine);
  for (const std::string command : {"report a.battle.gz", "league duck walls --results r"}) {
    const Outcome outcome = run(command + " -o index.html");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("index.html exists and is not a page that we wrote"));
    EXPECT_EQ(read_file(page), mine);
  }
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "r"));
}

TEST_F(ReportCommand, APageOfAnEarlierReleaseIsOurs) {
  scratch.write("old.html",
                read_file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/league-0.1/page.html"));
  EXPECT_EQ(ask("report a.battle.gz -o old.html")["rounds"], 2);
}

TEST_F(ReportCommand, LeavesTheOldPageWhenTheInputIsBad) {
  ask("report a.battle.gz -o a.html");
  const std::string old_page = read_file(scratch.path() / "a.html");
  scratch.write("notes.txt", "notes\n");
  for (const auto& [input, cause] : {std::pair{"notes.txt", "notes.txt is not a Tank Royale"},
                                     {"nowhere.gz", "nowhere.gz: No such file"},
                                     {".", "is a directory"}}) {
    const Outcome outcome = run(std::string("report -o a.html ") + input);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(read_file(scratch.path() / "a.html") == old_page);
  }
}

TEST_F(ReportCommand, FailsWithTheCauseWhenThePageCannotBeWritten) {
  NEEDS_FULL_DEVICE();
  for (const auto& [output, cause] :
       {std::pair{"missing/a.html", "No such file"}, {"/dev/full", "No space left"}}) {
    const Outcome outcome = run(std::string("report a.battle.gz -o ") + output);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.err, HasSubstr(std::string(output) + ": " + cause));
  }
}

}  // namespace
}  // namespace epicycle::arena
