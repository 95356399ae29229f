// Checks that a league loses none of its own files, and harms nobody else's.
#include <gmock/gmock.h>

#include <set>

#include "api/os/output_file.hpp"
#include "arena/league_fixture.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class LeagueFiles : public LeagueTest {
 protected:
  /// Returns the files in the folder `games` that have this extension.
  [[nodiscard]] std::set<fs::path> games(const std::string& extension) const {
    std::set<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(scratch.path() / "games")) {
      if (file.extension() == extension) files.insert(file);
    }
    return files;
  }
};

TEST_F(LeagueFiles, ASecondRunOnTheSameResultsIsRefused) {
  write_held_bot("Ann", 2);
  const auto arena = start_until_held(league("bots turret"));
  const Outcome second = run(league("duck turret"));
  EXPECT_EQ(second.code, 2);
  EXPECT_THAT(second.err, HasSubstr("r.jsonl is in use by another run"));
  EXPECT_EQ(release(*arena).code, 0);
  EXPECT_EQ(counts(league("bots turret")), std::pair(0, 2));
}

TEST_F(LeagueFiles, ResultsThatAreDeletedOrReplacedDuringARunLoseNoBattle) {
  ask(league("duck walls"));
  const std::string elsewhere = results();
  for (const bool is_replaced : {false, true}) {
    fs::remove_all(scratch.path() / "bots");
    fs::remove(scratch.path() / "r.jsonl");
    write_held_bot("Ann", 3);
    ask(league("bots turret --battles 1"));
    const auto arena = start_until_held(league("bots turret --battles 4"));
    fs::remove(scratch.path() / "r.jsonl");
    if (is_replaced) scratch.write("r.jsonl", elsewhere);
    EXPECT_EQ(release(*arena).code, 0);
    EXPECT_EQ(std::ranges::count(results(), '\n'), is_replaced ? 6 : 4);
    EXPECT_EQ(counts(league("bots turret --battles 4")), std::pair(0, 4));
  }
}

TEST_F(LeagueFiles, AnotherFileThatTakesThePlaceOfTheResultsIsLeftAlone) {
  write_held_bot("Ann", 2);
  const auto arena = start_until_held(league("bots turret"));
  scratch.write("r.jsonl", "my notes");
  const Outcome outcome = release(*arena);
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("the battles are now in r.jsonl.rescued-1"));
  EXPECT_EQ(results(), "my notes");
  EXPECT_EQ(counts(std::string("league bots turret --results r.jsonl.rescued-1") + brief),
            std::pair(0, 2));
}

TEST_F(LeagueFiles, NothingIsPrintedIntoOurFilesWhenTheStandardStreamsAreClosed) {
  NEEDS_POSIX("shell");
  write_puppet_bot(scratch, "Ann", "say hello play");
  const std::string command = league("Ann turret --console --record games -o page.html");
  shell(scratch, "epicycle-arena " + command + " <&- >&- 2>&-");
  EXPECT_EQ(counts(command), std::pair(0, 2));
  EXPECT_EQ(games(".html").size(), 2);
  for (const fs::path& recording : games(".gz"))
    EXPECT_TRUE(read_file(recording).starts_with("\x1f\x8b"));
}

TEST_F(LeagueFiles, LeaguesThatShareAFolderKeepTheirOwnRecordings) {
  // The bot prints the port that it is given, so that no two of its battles are the same.
  write_puppet_bot(scratch, "Ann", "variable SERVER_URL play");
  for (const char* files : {"--results a -o a.html", "--results b -o b.html"})
    ask("league Ann turret --battles 1 --record games " + std::string(files) + brief);
  ASSERT_EQ(games(".html").size(), 2);
  for (const fs::path& replay : games(".html")) {
    const auto links = [&](const char* page) {
      return read_file(scratch.path() / page).find(replay.filename().string()) != std::string::npos;
    };
    EXPECT_NE(links("a.html"), links("b.html"));
  }
}

TEST_F(LeagueFiles, AReplayThatWasCutShortIsMadeAgain) {
  const std::string command = league("duck turret --battles 1 --record games -o page.html");
  ask(command);
  const fs::path replay = *games(".html").begin();
  const std::string whole = read_file(replay);
  for (const std::size_t size : {std::size_t{0}, std::size_t{40}, whole.size() / 2}) {
    fs::resize_file(replay, size);
    ask(command);
    EXPECT_TRUE(read_file(replay) == whole) << size;
  }
}

TEST_F(LeagueFiles, DraftsThatKillsLeftAreRemovedButNotThoseOfOthers) {
  fs::create_directory(scratch.path() / "games");
  const fs::path old_page = scratch.write("page.html.123.part", "");
  scratch.write("games/a-b-1.battle.gz.45.part", "");
  scratch.write("games/a-b-1.html.6.part", "");
  const fs::path download = scratch.write("games/film.mp4.7.part", "");
  const os::OutputFile in_use(scratch.path() / "games/c-d-1.battle.gz");
  ask(league("duck turret --record games -o page.html"));
  EXPECT_EQ(games(".part"), (std::set{download, in_use.draft()}));
  EXPECT_FALSE(fs::exists(old_page));
}

TEST_F(LeagueFiles, AMissingFolderIsReportedBeforeTheFirstBattle) {
  write_puppet_bot(scratch, "Ann", "save STARTED play");
  for (const std::string flags : {"--results r -o missing/x", "--results missing/x"}) {
    const Outcome outcome = run("league Ann turret " + flags);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write missing/x: No such file"));
    EXPECT_FALSE(fs::exists(scratch.path() / "Ann/STARTED"));
  }
}

TEST_F(LeagueFiles, ResultsBeyondALimitAreRefusedWithThatLimit) {
  const auto expect_refusal = [&](const char* limit) {
    const auto size = fs::file_size(scratch.path() / "r.jsonl");
    const Outcome outcome = run(league("duck turret"));
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(limit));
    EXPECT_EQ(fs::file_size(scratch.path() / "r.jsonl"), size);
  };
  const auto file =
      scratch.write("r.jsonl", R"({"battle":1,"format":)" + std::string(400'000, '[') +
                                   std::string(400'000, ']') + "}");
  expect_refusal("line 1 of r.jsonl nests deeper than the limit of 16 levels");
  scratch.write("r.jsonl", "");
  fs::resize_file(file, 17 << 20);
  expect_refusal("longer than the limit of 16 MiB");
  NEEDS_POSIX("files that take no room, unless asked");
  fs::resize_file(file, std::uintmax_t{3} << 30);
  expect_refusal("larger than the limit of 1 GiB");
}

}  // namespace
}  // namespace epicycle::arena
