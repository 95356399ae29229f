#include "arena/tournament/league.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <regex>
#include <set>

#include "arena/league_fixture.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(CoverPairs, EveryTwoBotsMeetInFullLineUpsAndFewOfThem) {
  for (const auto& [count, size, most] :
       {std::tuple{40U, 2U, 780U}, {40U, 10U, 30U}, {11U, 10U, 3U}, {4U, 10U, 1U}}) {
    LineUp bots(count);
    std::iota(bots.begin(), bots.end(), 0);
    const std::vector<LineUp> line_ups = cover_pairs(bots, size, {});
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (const LineUp& line_up : line_ups) {
      EXPECT_EQ(line_up.size(), std::min(count, size));
      for (const std::size_t a : line_up) {
        for (const std::size_t b : line_up) pairs.emplace(a, b);
      }
    }
    EXPECT_EQ(pairs.size(), count * count);
    EXPECT_LE(line_ups.size(), most);
    EXPECT_EQ(cover_pairs(bots, size, line_ups), line_ups);
  }
}

TEST_F(LeagueTest, RanksByTheMeanShareWhateverTheOrderOrTheThreads) {
  const json result = ask(league("duck orbiter turret") + " --battles 3 --threads 1");
  EXPECT_EQ(result["played"], 9);
  const json& first = result["standings"][0];
  EXPECT_EQ(first["name"], "orbiter");
  EXPECT_EQ(first["battles"], 6);
  EXPECT_EQ(result["standings"][2]["name"], "duck");
  EXPECT_EQ(result["standings"][2]["wins"], 0);
  const json& pairings = result["pairings"];
  EXPECT_NEAR(first["aps"],
              (pairings[0]["share"].get<double>() + pairings[1]["share"].get<double>()) / 2, 1e-9);

  std::filesystem::remove(scratch.path() / "r.jsonl");
  const json again = ask(league("turret duck orbiter") + " --battles 3 --threads 4");
  EXPECT_NEAR(again["standings"][1]["aps"], result["standings"][1]["aps"], 1e-9);
}

TEST_F(LeagueTest, PlaysOnlyWhatIsMissing) {
  scratch.write("my.json", "{}");
  const json first = ask(league("duck walls epicycle:my.json"));
  const json again = ask(league("duck walls epicycle:my.json"));
  EXPECT_EQ(again["reused"], 6);
  EXPECT_EQ(again["standings"], first["standings"]);
  EXPECT_EQ(counts(league("arc duck walls epicycle:my.json")), std::pair(6, 6));
  scratch.write("my.json", R"({"power.max": 2})");
  EXPECT_EQ(counts(league("arc duck walls epicycle:my.json")), std::pair(6, 6));
  EXPECT_EQ(counts(league("duck walls") + " --battles 3"), std::pair(1, 2));
  EXPECT_EQ(counts(league("duck walls") + " --seed 2"), std::pair(2, 0));
  EXPECT_EQ(
      counts("gauntlet walls --against duck --results r.jsonl --rounds 1 --width 400 --height 400"),
      std::pair(2, 3));
}

TEST_F(LeagueTest, InAMeleeANewBotMeetsTheOthersAndTheirBattlesStand) {
  const std::string bots =
      "a=duck b=arc c=turret d=walls e=spinner f=weaver g=rammer h=duck i=arc j=turret k=walls "
      "--game melee";
  EXPECT_EQ(counts(league(bots)), std::pair(6, 0));
  EXPECT_EQ(counts(league("l=orbiter " + bots)), std::pair(4, 6));
  EXPECT_EQ(ask(league("l=orbiter " + bots))["pairings"].size(), 12 * 11);
}

TEST_F(LeagueTest, ABotHasChangedWhenItsAuthorWroteToItAndNotWhenItDidSoItself) {
  write_puppet_bot(scratch, "bots/Diary", "save SERVER_URL play");
  const std::string command = league("bots turret") + " --battles 1";
  EXPECT_EQ(counts(command), std::pair(1, 0));
  EXPECT_EQ(counts(command), std::pair(0, 1));
  scratch.write("bots/Diary/weights.bin", "1");
  EXPECT_EQ(counts(command), std::pair(1, 0));
  write_puppet_bot(scratch, "bots/Diary", "play");
  EXPECT_EQ(counts(command), std::pair(1, 0));
}

TEST_F(LeagueTest, ATornLastLineCostsOnlyItsBattle) {
  ask(league("duck walls turret"));
  const std::string whole = results();
  const std::size_t last = whole.rfind('\n', whole.size() - 2) + 1;
  for (const std::size_t size : {last + 1, last + 100, whole.size() - 2, whole.size() - 1}) {
    scratch.write("r.jsonl", whole.substr(0, size));
    EXPECT_EQ(counts(league("duck walls turret")).first, size == whole.size() - 1 ? 0 : 1);
    EXPECT_EQ(results(), whole);
  }
}

TEST_F(LeagueTest, AFileThatAnEditorHasSavedLosesNothing) {
  ask(league("duck walls"));
  const std::string whole = results();
  for (const char* line_end : {"\r\n", "\r", "\n\n"}) {
    scratch.write("r.jsonl",
                  "\xef\xbb\xbf" + std::regex_replace(whole, std::regex("\n"), line_end));
    EXPECT_EQ(counts(league("duck walls")), std::pair(0, 2));
  }
  scratch.write("r.jsonl", std::regex_replace(whole, std::regex("\n"), " "));
  EXPECT_EQ(run(league("duck walls")).code, 2) << "joined lines are not one torn line";
}

TEST_F(LeagueTest, AnyOtherFileIsRefusedWithTheReasonAndLeftAlone) {
  ask(league("duck walls"));
  const std::string whole = results();
  const std::tuple<std::string, const char*, const char*> cases[] = {
      {whole, " --server 1.4", R"(--server was "1.5" and is now "1.4")"},
      {whole, " --game classic", R"(--game was "1v1" and is now "classic")"},
      {"{\"battle\":1\n" + whole, "", "line 1 of r.jsonl is damaged"},
      {R"({"format": 2})", "", "has format 2"},
      {R"({"power.max": 2})", "", "no result of a battle"},
      {"my notes", "", "no result of a battle"},
  };
  for (const auto& [text, flags, reason] : cases) {
    scratch.write("r.jsonl", text);
    const Outcome outcome = run(league("duck walls") + flags);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
    EXPECT_EQ(results(), text);
  }
}

TEST_F(LeagueTest, ABotThatCannotStartChangesNobodysRank) {
  write_puppet_bot(scratch, "bots/Broken", "exit 1");
  write_puppet_bot(scratch, "bots/Typo", "play");
  scratch.write("bots/Typo/Typo.json", "{,}");
  for (const std::string game : {" --game 1v1", " --game melee"}) {
    const Outcome outcome = run(league("duck walls turret bots --json" + game));
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(outcome.json()["failures"].size(), 2);
    EXPECT_THAT(run(league("duck walls turret bots" + game)).out,
                HasSubstr("Typo could not start"));
    std::filesystem::remove(scratch.path() / "r.jsonl");
    EXPECT_EQ(outcome.json()["standings"], ask(league("duck walls turret" + game))["standings"]);
    std::filesystem::remove(scratch.path() / "r.jsonl");
  }
}

TEST_F(LeagueTest, ABotThatNoLongerStartsIsUnrankedAndTheOthersAreRanked) {
  // The bot fails from its third launch on, or else from its fourth, which is one into the new run.
  for (const int first_failure : {3, 4}) {
    std::filesystem::remove_all(scratch.path() / "bots");
    std::filesystem::remove(scratch.path() / "r.jsonl");
    std::string orders = "append ../.launches";
    for (int launch = first_failure; launch < 13; ++launch)
      orders += " fail-at " + std::to_string(launch);
    write_puppet_bot(scratch, "bots/Old", orders + " play");
    ask(league("bots turret duck --battles 1 --threads 1"));
    const std::string stored = results();
    const std::string others = "turret duck walls arc spinner rammer --battles 1 --threads 1";
    const Outcome outcome = run(league("bots " + others) + " --json");
    const json result = outcome.json();
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(result["complete"], true);
    EXPECT_EQ(result["unranked"], json::parse(R"([
        {"name": "Old", "reason": "no longer starts, so its battles do not count"}])"));
    EXPECT_EQ(result["played"], 14);
    EXPECT_EQ(result["reused"], 1);
    EXPECT_EQ(result["standings"], ask(league(others))["standings"]);
    EXPECT_TRUE(results().starts_with(stored));
  }
}

TEST_F(LeagueTest, ThePageShowsPathsRelativeToTheFolderOfBots) {
  write_puppet_bot(scratch, "private/Restless", "append config.json play");
  write_puppet_bot(scratch, "private/Typo", "play");
  scratch.write("private/Typo/Typo.json", "{,}");
  scratch.write("private/Solo.py", "");
  EXPECT_EQ(run(league("private turret duck -o page.html --battles 1")).code, 1);
  const std::string page = read_file(scratch.path() / "page.html");
  for (const char* part : {"Warning: Solo.py is left out", "keeps changing (Restless", "Typo.json"})
    EXPECT_THAT(page, HasSubstr(part));
  EXPECT_THAT(page, testing::Not(HasSubstr("private")));
}

TEST_F(LeagueTest, BotsOfOneNameAreToldApartByTheirDirectoriesAndKeepTheirBattles) {
  const auto hand_in = [&](const std::string& directory, const std::string& orders) {
    const auto path = write_puppet_bot(scratch, directory, orders);
    scratch.write(path / (path.filename() += ".json"), R"({"name": "First", "version": "1"})");
  };
  hand_in("class/Bo", "play");
  EXPECT_THAT(run(league("class turret --battles 1")).out, HasSubstr("First (Bo)"));
  hand_in("class/Ann", "play");
  EXPECT_EQ(counts(league("class turret --battles 1")), std::pair(2, 1));
  hand_in("late/Bo", "say late play");
  const std::string text = run(league("class late turret --battles 1")).out;
  for (const char* part : {"First (Ann)", "First (class/Bo)", "First (late/Bo)", "reused: 3"})
    EXPECT_THAT(text, HasSubstr(part));
  EXPECT_EQ(counts(league("late turret --battles 1")), std::pair(0, 1));
}

TEST_F(LeagueTest, EveryEntryOfAFolderThatIsNoBotIsNamedWithTheReason) {
  write_puppet_bot(scratch, "class/Ann", "play");
  write_puppet_bot(scratch, "class/deep/Delta", "play");
  std::filesystem::create_directory(scratch.path() / "class/misnamed");
  for (const char* file : {"misnamed/Gamma.py", "misnamed/Gamma.json", "Solo.py", ".DS_Store"})
    scratch.write(std::string("class/") + file, "");
  const std::string command =
      "league class turret --results class/r --record class/games -o class/p.html" +
      std::string(brief);
  for (int again = 0; again < 2; ++again) {
    const Outcome outcome = run(command + " --json");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_EQ(outcome.json()["passed_over"].size(), 3);
    for (const std::string& text :
         {outcome.err, outcome.json()["warnings"].dump(), run("list class").out,
          read_file(scratch.path() / "class/p.html")}) {
      for (const char* part :
           {"Solo.py is left out", "Delta one level too far down", "must be called Gamma"})
        EXPECT_THAT(text, HasSubstr(part));
    }
  }
}

TEST_F(LeagueTest, AFolderInWhichEveryBotIsMisplacedSaysWhere) {
  write_puppet_bot(scratch, "class/ann/Alpha", "play");
  const Outcome outcome = run(league("class"));
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("it holds Alpha one level too far down"));
}

TEST_F(LeagueTest, AStoppedLeagueSaysSoFirstAndNamesNoWinner) {
  write_held_bot("Zed", 1);
  const std::string command = league("walls turret duck bots -o page.html --battles 1");
  const auto page = [&] { return read_file(scratch.path() / "page.html"); };
  ask(league("walls turret -o page.html --battles 1"));
  const auto arena = start_until_held(command);
  EXPECT_THAT(page(), HasSubstr("unfinished: 1 of 6 battles")) << "a kill would leave this page";
  send_signal(*arena, SIGINT);
  EXPECT_EQ(arena->wait(patience), 1);
  EXPECT_THAT(arena->output(),
              testing::StartsWith("{\n  \"battles_done\": 1,\n  \"battles_planned\": 6,"));
  const json result = json::parse(arena->output());
  EXPECT_EQ(result["standings"][0]["name"], "turret");
  EXPECT_EQ(result["standings"][0]["rank"], nullptr);
  EXPECT_EQ(result["unranked"].size(), 2);
  EXPECT_EQ(result["complete"], false);
  EXPECT_THAT(page(), testing::AllOf(HasSubstr("</h1>\n<p id=\"unfinished\""),
                                     testing::Not(HasSubstr("1. "))));
  EXPECT_EQ(ask(command)["standings"][0]["rank"], 1);
  EXPECT_THAT(page(), testing::Not(HasSubstr("is unfinished")));
}

TEST_F(LeagueTest, AFailedLaunchIsTriedAgainWithAWarning) {
  write_puppet_bot(scratch, "bots/Flaky", "append ../.launches fail-at 2 play");
  for (const std::string& command :
       {league("bots turret --battles 3"), std::string("gauntlet turret --against bots") + brief}) {
    std::filesystem::remove(scratch.path() / "bots/.launches");
    const json result = ask(command + " --threads 1");
    EXPECT_EQ(result["complete"], true);
    EXPECT_THAT(result["warnings"].dump(), HasSubstr("Flaky failed to start 1 time"));
  }
}

TEST_F(LeagueTest, ABattleThatCannotBeLaunchedCostsNoOtherAndIsPlayedNextTime) {
  write_puppet_bot(scratch, "bots/Flaky", "append ../.launches fail-at 2 fail-at 3 fail-at 4 play");
  const std::string command = league("bots turret --battles 3 --threads 1");
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, testing::StartsWith("This league is unfinished: 2 of 3 battles"));
  EXPECT_THAT(outcome.err, HasSubstr("Flaky ended, and did not connect (exit code 9)"));
  EXPECT_EQ(counts(command), std::pair(1, 2));
}

TEST_F(LeagueTest, ABattleInWhichABotCrashedIsPlayedAgainNextTime) {
  write_puppet_bot(scratch, "bots/Shaky", "play crash=5");
  const std::string command = league("bots turret duck --battles 1");
  scratch.write("bots/.crash", "");
  EXPECT_EQ(run(command).code, 1);
  std::filesystem::remove(scratch.path() / "bots/.crash");
  EXPECT_EQ(counts(command), std::pair(2, 1));
  EXPECT_EQ(counts(command), std::pair(0, 3));
}

TEST_F(LeagueTest, BotsThatBothScoreNothingHaveNotDrawn) {
  const json result = ask(league("a=duck b=duck"));
  EXPECT_EQ(result["standings"][0]["aps"], 0);
  EXPECT_EQ(result["standings"][1]["aps"], 0);
  EXPECT_THAT(result["warnings"].at(0).get<std::string>(),
              HasSubstr("both scored nothing in 2 battles"));
}

TEST_F(LeagueTest, ErrorOutputIsShownAsTextWithoutSecretsAlsoWhenItsBattlesAreReused) {
  write_puppet_bot(scratch, "bots/Typo", "warn \"KeyError: <b>\x1b[2J hunter22\" play");
  for (const char* reused : {"reused: 0", "reused: 2"}) {
    const Outcome outcome =
        run_in(scratch, "MY_TOKEN=hunter22 epicycle-arena " + league("bots turret -o page.html"));
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.out, HasSubstr(reused));
    EXPECT_THAT(outcome.out,
                HasSubstr("Typo wrote 2 lines of error output:\n    KeyError: <b>\uFFFD[2J ***\n"));
    EXPECT_THAT(read_file(scratch.path() / "page.html"), HasSubstr("<pre>KeyError: &#60;b&#62;"));
  }
}

TEST_F(LeagueTest, ThePageShowsNamesAsTextAndLeadsToReplays) {
  std::filesystem::create_directory(scratch.path() / "site");
  ask(league("<b>&=duck walls") + " --battles 1 --record 'my games' -o site/index.html");
  const std::string page = read_file(scratch.path() / "site/index.html");
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&#60;b&#62;&#38;"), testing::Not(HasSubstr("<b>"))));
  const std::string link = "<a href=\"../my%20games/";
  const std::size_t start = page.find(link) + link.size();
  ASSERT_GT(start, link.size());
  const std::string replay = page.substr(start, page.find('?', start) - start);
  EXPECT_TRUE(read_file(scratch.path() / "my games" / replay).starts_with("<!doctype html>"));
  EXPECT_EQ(run(league("duck walls") + " -o r.jsonl").code, 2);
}

// Users keep their results files, so this fixture must never be regenerated. A change of format
// needs a migration.
TEST_F(LeagueTest, ResultsOfFormat1AreStillReusedWhole) {
  scratch.write("r.jsonl", read_file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/league-1.jsonl"));
  const json result = ask(league("duck spinner walls"));
  EXPECT_EQ(result["played"], 0);
  EXPECT_EQ(result["reused"], 6);
  EXPECT_EQ(result["standings"][2]["name"], "duck");
}

// Release 0.1 wrote this fixture, with a bot that had saved a file of its own, and it too must
// never be regenerated.
TEST_F(LeagueTest, ResultsOfHostedBotsFromRelease01AreReusedButNotThoseOfItsEpicycle) {
  std::filesystem::copy(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/league-0.1", scratch.path(),
                        std::filesystem::copy_options::recursive);
  const std::string stored = results();
  EXPECT_EQ(counts(league("Plain Learner turret --battles 1")), std::pair(0, 3));
  EXPECT_EQ(counts(league("epicycle turret --battles 1")), std::pair(1, 0));
  EXPECT_TRUE(results().starts_with(stored));
}

TEST_F(LeagueTest, ResultsThatAlsoNameAScoringAreReusedWhole) {
  const std::string stored = read_file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/league-1.jsonl");
  scratch.write("r.jsonl",
                std::regex_replace(stored, std::regex(R"("server")"), R"("scoring":1,"server")"));
  ASSERT_THAT(results(), HasSubstr("scoring"));
  EXPECT_EQ(counts(league("duck spinner walls")), std::pair(0, 6));
}

TEST_F(LeagueTest, ALeagueGoesOnUnderTheRulesWithWhichItBegan) {
  scratch.write("r.jsonl", "\xEF\xBB\xBF" + read_file(EPICYCLE_SOURCE_DIR
                                                      "/tests/arena/fixtures/league-1.jsonl"));
  EXPECT_EQ(ask(league("duck spinner walls turret"))["played"], 6);
  EXPECT_THAT(results(), testing::Not(HasSubstr(R"("server":"1.5")")));
  EXPECT_EQ(ask(league("duck spinner walls turret") + " --server 1.3")["reused"], 12);
}

}  // namespace
}  // namespace epicycle::arena
