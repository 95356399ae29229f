// Runs the commands of `epicycle-arena` as a user does.
#include <map>

#include <gmock/gmock.h>

#include "arena/program.hpp"
#include "arena/read_gzip.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(ArenaProgram, BattleListsSharesInTheOrderOfTheLineUp) {
  const json battle = ask("battle duck epicycle --rounds 2");
  EXPECT_EQ(battle["rounds"], 2);
  EXPECT_GT(battle["turns"], 100);
  EXPECT_EQ(battle["results"][1]["name"], "epicycle");
  EXPECT_EQ(battle["results"][1]["rank"], 1);
  EXPECT_GT(battle["results"][1]["score"], 300);
  EXPECT_EQ(battle["results"][1]["share"], 100);
}

TEST_F(ArenaProgram, BattlePrintsTheWinnerFirst) {
  EXPECT_THAT(run("battle duck turret --rounds 1").out,
              testing::ContainsRegex("1\\. turret +100\\.00 .*\n 2\\. duck +0\\.00"));
}

TEST_F(ArenaProgram, ALoneBotTeamsUpWithItselfInTwinduel) {
  const json battle = ask("battle orbiter duck --game twinduel --rounds 1 --server 1.4");
  EXPECT_EQ(battle["results"][0]["survival"], 2 * 2 * 50);
}

TEST_F(ArenaProgram, ATeamsFirstPlacesCountRounds) {
  const json results = ask("battle orbiter duck --game twinduel --rounds 6")["results"];
  EXPECT_EQ(results[0]["first_places"], 6);
  EXPECT_EQ(results[1]["first_places"], 0);
}

TEST_F(ArenaProgram, TheServersDifferAsTheRealOnesDo) {
  const std::string twins = "battle orbiter duck --game twinduel --rounds 1 ";
  EXPECT_NE(ask(twins + "--server 1.4"), ask(twins + "--server 1.3"));
  EXPECT_EQ(ask(twins + "--server 1.5"), ask(twins));
}

TEST_F(ArenaProgram, SetIsForTheFirstEpicycleAndLabelsTellBotsApart) {
  scratch.write("a=b.json", R"({"power.max": 0.5})");
  const json result =
      ask("battle duck --set power.max=0.5 A=epicycle epicycle duck --game melee --rounds 1");
  EXPECT_EQ(result, ask("battle duck A=epicycle:a=b.json epicycle duck --game melee --rounds 1"));
  EXPECT_EQ(result["results"][1]["name"], "A");
  EXPECT_EQ(result["results"][3]["name"], "duck (2)");
}

TEST_F(ArenaProgram, TheTableRoundsAScoreAsTheRecordingDoes) {
  for (int seed = 1; seed <= 6; ++seed) {
    std::istringstream table(
        run("battle walls spinner --rounds 2 --record a.gz --seed " + std::to_string(seed)).out);
    const json best = read_json_lines(scratch.path() / "a.gz").back()["results"][0];
    std::string word;
    int score = 0, survival = 0, bullets = 0;
    std::getline(table, word);
    table >> word >> word >> word >> score >> survival >> bullets;
    EXPECT_EQ(score, best["totalScore"]);
    EXPECT_EQ(survival, best["survival"].get<int>() + best["lastSurvivorBonus"].get<int>());
    EXPECT_EQ(bullets, best["bulletDamage"].get<int>() + best["bulletKillBonus"].get<int>());
  }
}

TEST_F(ArenaProgram, ARecordingReplacesOnlyARecordingAndOnlyOnceThereIsATurn) {
  scratch.write("my.json", "{}");
  const Outcome refused = run("battle epicycle:my.json duck --record my.json");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("is not a recording"));
  EXPECT_EQ(read_file(scratch.path() / "my.json"), "{}");

  const auto file = scratch.write("a.gz", read_file(stored_recording));
  write_puppet_bot(scratch, "Broken", "exit 1");
  EXPECT_EQ(run("battle Broken duck --record a.gz").code, 1);
  EXPECT_EQ(run("battle Broken duck --record new.gz").code, 1);
  EXPECT_TRUE(read_file(file) == read_file(stored_recording));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 3);
  ask("battle walls duck --rounds 1 --record a.gz");
  EXPECT_EQ(read_json_lines(file).front()["participants"][0]["name"], "walls");
}

TEST_F(ArenaProgram, AFullDiskCostsNoEarlierFileAndNoResult) {
  NEEDS_POSIX("limit on the size of a file");
  const auto recording = scratch.write("a.gz", read_file(stored_recording));
  ask("report a.gz -o a.html");
  const auto page = scratch.path() / "a.html";
  const std::string old_page = read_file(page);
  const std::string full = "trap '' XFSZ; ulimit -f 4; epicycle-arena ";
  const Outcome battle =
      shell(scratch, full + "battle walls spinner --rounds 3 --record a.gz --json");
  EXPECT_EQ(battle.code, 1);
  EXPECT_EQ(battle.json()["rounds"], 3);
  EXPECT_EQ(shell(scratch, full + "report a.gz -o a.html").code, 1);
  EXPECT_TRUE(read_file(recording) == read_file(stored_recording));
  EXPECT_TRUE(read_file(page) == old_page);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST_F(ArenaProgram, TheRecordingHoldsEveryTurnAndTheFinalScores) {
  const json battle =
      ask("battle walls spinner --rounds 2 --width 500 --turn-timeout 5 --record a.battle.gz");
  const std::vector<json> lines = read_json_lines(scratch.path() / "a.battle.gz");
  std::vector<std::string> outline;
  for (const json& line : lines) {
    if (outline.empty() || line["type"] != outline.back()) outline.push_back(line["type"]);
  }
  EXPECT_THAT(outline,
              testing::ElementsAre("GameStartedEventForObserver", "RoundStartedEvent",
                                   "TickEventForObserver", "RoundEndedEventForObserver",
                                   "RoundStartedEvent", "TickEventForObserver",
                                   "RoundEndedEventForObserver", "GameEndedEventForObserver"));
  EXPECT_EQ(lines.size(), battle["turns"].get<std::size_t>() + 6);
  EXPECT_EQ(lines.front()["gameSetup"]["arenaWidth"], 500);
  EXPECT_EQ(lines.front()["gameSetup"]["turnTimeout"], 5000);
  for (const json& row : lines.back()["results"]) {
    const json& reported = battle["results"][row["id"].get<std::size_t>() - 1];
    EXPECT_NEAR(row["totalScore"], reported["score"], 0.5);
  }
}

TEST_F(ArenaProgram, TheShieldsRowCountsTheBulletsThatItBlocked) {
  const auto guns_against = [this](const std::string& opponent) {
    const json battle = ask("battle epicycle " + opponent + " --rounds 2");
    std::map<std::string, json> guns;
    for (const json& gun : battle["results"][0]["guns"]) guns[gun["name"].get<std::string>()] = gun;
    return guns;
  };
  const json shield = guns_against("surfer-basic").at("shield");
  EXPECT_GT(shield["blocks"], 0.9 * shield["shots"].get<int>());
  const std::map<std::string, json> unopposed = guns_against("duck");
  EXPECT_FALSE(unopposed.empty());
  for (const auto& [name, gun] : unopposed) EXPECT_EQ(gun["blocks"], 0) << name;
}

TEST_F(ArenaProgram, ARecordingThatCannotBeWrittenFailsWithTheCause) {
  NEEDS_FULL_DEVICE();
  for (const auto& [file, cause] :
       {std::pair{"missing/a.battle.gz", "No such file"}, {"/dev/full", "No space left"}}) {
    const Outcome outcome = run(std::string("battle walls duck --rounds 1 --record ") + file);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.err, HasSubstr(std::string(file) + ": " + cause));
  }
}

TEST_F(ArenaProgram, BotDirectoriesStartTogetherAndKeepTheirPlaces) {
  // Each bot waits to join until the other has been started.
  for (const char* name : {"First", "Second"}) {
    write_puppet_bot(scratch, name,
                     "save BOT_NAME await ../First/BOT_NAME await ../Second/BOT_NAME host \"" +
                         epicycle_program + '"');
  }
  const json results = ask("battle First duck Second --game melee --rounds 1")["results"];
  EXPECT_EQ(results[0]["name"], "First");
  EXPECT_EQ(results[1]["name"], "duck");
  EXPECT_EQ(results[2]["name"], "Second");
}

TEST_F(ArenaProgram, AGauntletIsTheSameOnAnyNumberOfThreads) {
  for (const char* game : {"1v1", "melee", "twinduel"}) {
    const std::string gauntlet = std::string("gauntlet orbiter --game ") + game +
                                 " --against gambler wanderer --rounds 4 --battles 3 --threads ";
    const json result = ask(gauntlet + "1");
    EXPECT_EQ(result, ask(gauntlet + "5"));
    const json& rows = result["opponents"];
    EXPECT_NEAR(result["aps"],
                (rows[0]["share"].get<double>() + rows[1]["share"].get<double>()) / 2, 1e-9);
    EXPECT_EQ(rows[1]["battles"], 3);
    EXPECT_TRUE(result["margin"].is_number());
  }
}

TEST_F(ArenaProgram, CompareNamesTheStrongerBot) {
  const json result = ask("compare weaver orbiter --against walls spinner --rounds 10");
  EXPECT_EQ(result["verdict"], "b");
  EXPECT_LT(result["opponents"][1]["difference"], 0);
  EXPECT_NEAR(result["difference"],
              result["a"]["aps"].get<double>() - result["b"]["aps"].get<double>(), 1e-9);
}

TEST_F(ArenaProgram, CompareGivesBothTheSameSeeds) {
  scratch.write("same.json", "{}");
  const json result =
      ask("compare epicycle epicycle:same.json --against rammer --rounds 1 --battles 2");
  EXPECT_EQ(result["difference"], 0);
  EXPECT_EQ(result["verdict"], "unclear");
}

TEST_F(ArenaProgram, TheBenchHashFollowsBehaviour) {
  scratch.write("spin.json", R"({"radar": {"mode": "spin"}})");
  const json bench = ask("bench --against rammer --rounds 1");
  EXPECT_EQ(bench["hash"], ask("bench epicycle --against rammer --rounds 1")["hash"]);
  EXPECT_NE(bench["hash"], ask("bench epicycle:spin.json --against rammer --rounds 1")["hash"]);
  for (const char* figure :
       {"turns", "turns_per_second", "think_mean_us", "think_p99_us", "peak_memory_mib"}) {
    EXPECT_GT(bench[figure], 0) << figure;
  }
}

TEST_F(ArenaProgram, ListHasALineForEachBot) {
  const std::size_t bots = ask("list")["bots"].size();
  EXPECT_GE(bots, 20);
  EXPECT_EQ(std::ranges::count(run("list").out, '\n'), bots);
}

TEST_F(ArenaProgram, AnInterruptedBattlePrintsWhatItHasAndClosesItsRecording) {
  os::Process arena(command_in(
      scratch, "epicycle-arena battle walls spinner --rounds 1000000 --record a.battle.gz --json"));
  // The test reads only the first byte, since the recording grows faster than a busy machine could
  // read it.
  ASSERT_TRUE(
      eventually([&] { return std::ifstream(scratch.path() / "a.battle.gz").peek() != EOF; }));
  send_signal(arena, SIGINT);
  EXPECT_EQ(arena.wait(patience), 1);
  EXPECT_EQ(json::parse(arena.output())["interrupted"], true);
  EXPECT_EQ(read_json_lines(scratch.path() / "a.battle.gz").back()["type"], "GameAbortedEvent");
}

TEST_F(ArenaProgram, BadUsageSaysWhatWouldBeRight) {
  scratch.write("bad.json", R"({"radar": {"mode": 7}})");
  std::string crowd = "battle --game classic --width 400 --height 400";
  for (int bots = 0; bots < 65; ++bots) crowd += " duck";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "name a command"},
      {"battle zebra duck", "unknown bot 'zebra'; there is no such directory"},
      {"battle wals duck", "did you mean walls?"},
      {"battle ./nowhere duck", "no such directory"},
      {"battle . duck", ".json"},
      {"battle epicycle: duck", "config file"},
      {"battle epicycle:bad.json duck", "radar.mode"},
      {"battle duck", "exactly 2"},
      {"battle duck duck duck", "--game classic"},
      {"battle duck duck --game melee", "at least 3"},
      {"battle duck duck --game duel", "twinduel"},
      {"battle duck duck --rounds 0", "--rounds"},
      {"battle duck duck --scoring 2", "--scoring"},
      {"battle duck duck --server 1.2", "1.1,1.3,1.4"},
      {"battle duck duck --set power.max=1", "needs an `epicycle`"},
      {"battle epicycle duck --set power.mx=1", "power.max"},
      {"battle =duck duck", "LABEL=BOT"},
      {"league duck walls", "--results"},
      {"league duck --results r", "exactly 2"},
      {"battle duck duck --turn-timeout 0", "--turn-timeout"},
      {"battle duck duck --turn-timeout 30000", "--turn-timeout"},
      {"battle duck duck --drawings", "--record"},
      {"report a.battle.gz", "--output"},
      {"battle epicycle duck --official", "bot directories"},
      {"gauntlet epicycle --official", "bot directories"},
      {"compare duck", "BOT"},
      {"compare duck walls --drawings x", "--drawings is a flag of battle, and not of compare"},
      {"gauntlet -o x.html duck", "-o is a flag of league, report, and not of gauntlet"},
      {"list --rounds=3", "--rounds is a flag of battle, gauntlet"},
      {"compare duck walls --colour red", "compare has no flag --colour"},
      {crowd, "holds 64 bots"},
  };
  for (const auto& [arguments, advice] : cases) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(advice));
  }
}

}  // namespace
}  // namespace epicycle::arena
