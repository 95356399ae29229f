// Checks which changes to a bot's files make its battles stop counting, and which do not.
#include <gmock/gmock.h>

#include "arena/league_fixture.hpp"
#include "arena/tournament/bot_watch.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

using ChangedBots = LeagueTest;

TEST_F(ChangedBots, AProgramThatIsReplacedDuringARunPlaysAllItsBattlesAgain) {
  for (const std::string file : {"lib.jar", "config.json", "helper.py", "engine"}) {
    fs::remove_all(scratch.path() / "bots");
    fs::remove(scratch.path() / "r.jsonl");
    write_held_bot("Ann", 2);
    scratch.write("bots/Ann/" + file, "\177ELF one");
    const auto arena = start_until_held(league("bots turret duck --battles 1"));
    scratch.write("bots/Ann/" + file, "\177ELF two");
    const Outcome outcome = release(*arena);
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("Ann changed during the run (" + file + ")"));
    EXPECT_EQ(outcome.json()["changed"].at(0)["name"], "Ann");
    EXPECT_EQ(outcome.json()["played"], 3);
    EXPECT_EQ(read_file(scratch.path() / "bots/.launches"), "line\nline\nline\nline\n");
    EXPECT_EQ(counts(league("bots turret duck --battles 1")), std::pair(0, 3));
  }
}

TEST_F(ChangedBots, AGauntletAndAComparisonAreOfTheBotAsItIsAtTheEnd) {
  for (const std::string command : {"gauntlet turret", "compare turret walls"}) {
    fs::remove_all(scratch.path() / "bots");
    write_held_bot("Ann", 2, "warn old");
    const auto arena = start_until_held(command + " --against bots --battles 3" + brief);
    write_puppet_bot(scratch, "bots/Ann", "play");
    const json result = release(*arena).json();
    EXPECT_EQ(result["changed"].size(), 1);
    EXPECT_EQ(result["opponents"].at(0)["battles"], 3);
    EXPECT_EQ(result["error_output"], json::array());
  }
}

TEST_F(ChangedBots, ATeamHasChangedWhenItsMemberHasEvenAfterItsLastBattle) {
  write_held_bot("Zed", 2);
  write_puppet_bot(scratch, "teams/Member", "play");
  fs::create_directory(scratch.path() / "teams/Pair");
  scratch.write("teams/Pair/Pair.json",
                R"({"name":"Pair","version":"1","teamMembers":["Member","Member"]})");
  const auto arena = start_until_held(league("teams/Pair bots turret --game classic --battles 1"));
  scratch.write("teams/Member/gun.py", "");
  EXPECT_EQ(release(*arena).json()["changed"].at(0)["name"], "Pair");
}

TEST_F(ChangedBots, ABotThatKeepsRewritingItsProgramGetsNoRank) {
  write_puppet_bot(scratch, "bots/Restless", "append config.json play");
  scratch.write("bots/Restless/config.json", "");
  const Outcome outcome = run(league("bots turret duck --json"));
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("its program keeps changing"));
  EXPECT_EQ(outcome.json()["standings"].size(), 2);
}

TEST_F(ChangedBots, ABotThatCompilesItselfAtEachLaunchIsTheSameBot) {
  write_puppet_bot(scratch, "bots/Maker", "append Maker.jar play");
  scratch.write("bots/Maker/Maker.java", "");
  scratch.write("bots/Maker/Maker.jar", "");
  EXPECT_EQ(counts(league("bots turret --battles 4 --threads 3")), std::pair(4, 0));
  EXPECT_EQ(counts(league("bots turret --battles 5")), std::pair(1, 4));
}

TEST_F(ChangedBots, FilesBehindLinksCountAndACircleOfLinksDoesNoHarm) {
  NEEDS_POSIX("links for every user");
  const fs::path bot = write_puppet_bot(scratch, "bots/Ann", "play");
  fs::create_directory(scratch.path() / "shared");
  fs::create_directory_symlink(scratch.path() / "shared", bot / "lib");
  fs::create_directory_symlink(bot, scratch.path() / "shared/back");
  fs::create_directory_symlink(scratch.path(), bot / "up");
  fs::create_symlink(scratch.write("weights", "1"), bot / "weights");
  const std::string command = league("bots turret --battles 1");
  for (const char* file : {"unrelated", "shared/gun.jar", "weights"}) {
    scratch.write(file, "2");
    EXPECT_EQ(counts(command), std::pair(1, 0)) << file;
    scratch.write("unrelated", file);
    EXPECT_EQ(counts(command), std::pair(0, 1)) << file;
  }
}

TEST_F(ChangedBots, EpicycleGoesByTheBytesOfTheArenaAndSparringBotsDoNot) {
  if (os::is_macos) GTEST_SKIP() << "macOS does not run a program whose bytes were changed";
  const std::string command = league("epicycle turret duck --battles 1 --json");
  ask(league("epicycle turret duck --battles 1"));
  const fs::path copy = (scratch.path() / "copy") += os::program_suffix;
  fs::copy_file(arena_program, copy);
  EXPECT_EQ(run_in(scratch, "./copy " + command).json()["reused"], 3);
  std::ofstream(copy, std::ios::binary | std::ios::app) << "rebuilt";
  const json result = run_in(scratch, "./copy " + command).json();
  EXPECT_EQ(result["reused"], 1);
  EXPECT_THAT(result["warnings"].dump(), HasSubstr("epicycle has changed since"));
}

TEST_F(ChangedBots, ABotThatLearnsKeepsItsBattlesThroughAStopOrAKillButNotThroughAnEdit) {
  for (const bool is_killed : {false, true}) {
    fs::remove_all(scratch.path() / "bots");
    fs::remove(scratch.path() / "r.jsonl");
    write_held_bot("Ann", 3, "append learned.txt");
    scratch.write("bots/Ann/weights.txt", "1");
    const std::string command = league("bots turret --battles 3");
    auto arena = start_until_held(command);
    if (!is_killed) {
      send_signal(*arena, SIGINT);
      EXPECT_EQ(arena->wait(patience), 1);
    } else if (!os::is_windows) {
      send_signal(*arena, 9);
    }
    arena.reset();
    EXPECT_EQ(counts(command), std::pair(1, 2));
    scratch.write("bots/Ann/learned.txt", "edited");
    EXPECT_EQ(counts(command), std::pair(3, 0));
  }
}

TEST(BotSnapshot, AfterAKillOnlyWhatTheBotIsKnownToWriteMayDiffer) {
  const BotSnapshot before{{{"A/data/x.dat", 1}, {"A/data/given.dat", 2}}, {"A/data/x.dat"}};
  const auto after = [&](const std::string& name) {
    BotSnapshot files = before;
    files.hashes[name] = 9;
    return differs_only_in_written_files(before, files);
  };
  EXPECT_TRUE(after("A/data/x.dat"));
  EXPECT_TRUE(after("A/data/y.dat"));
  EXPECT_FALSE(after("A/data/given.dat"));
  EXPECT_FALSE(after("A/new.dat"));
}

TEST_F(ChangedBots, AfterAKillANewProgramFileIsNotTakenForWhatTheBotWrites) {
  const std::vector paths{write_puppet_bot(scratch, "Ann", "play")};
  BotWatch watch;
  watch.look(paths, BotWatch::Moment::launch);
  scratch.write("Ann/stats.json", "{}");
  watch.look(paths, BotWatch::Moment::end);
  const BotSnapshot before = watch.snapshot(paths);
  const auto is_same_bot_with = [&](const std::string& file) {
    scratch.write("Ann/" + file, "{}");
    watch.look(paths);
    return differs_only_in_written_files(before, watch.snapshot(paths));
  };
  EXPECT_TRUE(is_same_bot_with("enemy.json"));
  EXPECT_FALSE(is_same_bot_with("config.json"));
}

TEST_F(ChangedBots, AProgramIsToldFromWhatABotSaves) {
  const fs::path bot = write_puppet_bot(scratch, "Ann", "play");
  fs::create_directory(bot / "Ann.data");
  std::map<std::string, FileKind> expected = files_of_bot(bot);
  const auto add = [&](const std::string& file, const std::string& text, FileKind kind) {
    scratch.write("Ann/" + file, text);
    expected[file] = kind;
  };
  for (const char* file : {"bot.jl", "gun.R", "gun.dart", "gun.cxx", "OLD.PY"})
    add(file, "text", FileKind::source);
  for (const char* file : {"Ann.dat", "Ann.TXT", "Ann.data/Ann.py", "Ann.qtable", "notes"})
    add(file, "text", FileKind::data);
  add("LIB.JAR", "text", FileKind::built);
  EXPECT_EQ(files_of_bot(bot), expected);
}

TEST_F(ChangedBots, DataThatIsEditedWhileItsBotIsNotRunningCounts) {
  write_held_bot("Zed", 2);
  write_puppet_bot(scratch, "bots/Ann", "play");
  scratch.write("bots/Ann/weights.txt", "1");
  const auto arena = start_until_held(league("bots turret --battles 1"));
  scratch.write("bots/Ann/weights.txt", "2");
  EXPECT_EQ(release(*arena).json()["changed"].at(0)["name"], "Ann");
}

TEST_F(ChangedBots, OurOwnFilesInABotsDirectoryDoNotChangeIt) {
  write_puppet_bot(scratch, "Ann", "play");
  const std::string command = std::string("league Ann turret --results Ann/r") + brief;
  EXPECT_EQ(counts(command + " --record Ann/games -o Ann/index.html"), std::pair(2, 0));
  EXPECT_EQ(counts(std::string("gauntlet Ann --against duck --results Ann/other") + brief),
            std::pair(5, 0));
  EXPECT_EQ(counts(command), std::pair(0, 2));
}

}  // namespace
}  // namespace epicycle::arena
