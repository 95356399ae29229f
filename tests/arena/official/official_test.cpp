// Runs the bot with the official server, booter and recorder in TANK_ROYALE_HOME.
#include <iostream>
#include <regex>

#include <gmock/gmock.h>

#include "arena/hosting/official_server.hpp"
#include "arena/read_gzip.hpp"
#include "arena/tournament/official_battle.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::hosting {
namespace {

namespace controller = protocol::controller;
using testing::HasSubstr;

constexpr const char* circular_profile = EPICYCLE_SOURCE_DIR "/config/circular.json";

class OfficialTest : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* tool : {"server", "booter", "recorder"}) {
      if (!find_official_jar(tool)) GTEST_SKIP() << "TANK_ROYALE_HOME has no official " << tool;
    }
  }

  /// Returns a command that runs Java with its standard input held open, because the official tools
  /// quit when their input ends.
  static Command java(const std::vector<std::string>& arguments) {
    Command command{.arguments = {"sh", "-c", R"(sleep 999 | java "$@")", "sh"}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
  }

  /// Listens until `done` is true of a message.
  static controller::Message await(OfficialServer& server, auto done) {
    const auto deadline = Clock::now() + 5 * patience;
    while (Clock::now() < deadline) {
      if (const auto heard = server.listen(); heard && done(heard->message)) return heard->message;
    }
    throw std::runtime_error("the official server did not get that far");
  }

  /// Plays a game between all the bots that have joined, and returns the standings.
  static std::vector<controller::Standing> play(OfficialServer& server, const Game& game) {
    server.send(controller::encode_start(game, server.bots()));
    const auto is_end = [](const auto& message) {
      return std::holds_alternative<controller::GameEnded>(message);
    };
    return std::get<controller::GameEnded>(await(server, is_end)).standings;
  }
};

TEST_F(OfficialTest, TheBooterStartsACopyWhichPlaysGameAfterGame) {
  const Scratch scratch;
  const std::string bot = copy_of_bots(scratch);
  OfficialServer server("1v1", "hush");
  const Process booter(java({"-Dserver.url=" + server.url(), "-Dserver.secret=hush", "-jar",
                             *find_official_jar("booter"), "boot", bot}));
  await(server, [&](const auto&) { return server.bots().size() == 1; });
  EXPECT_EQ(server.bots().front().name, "Epicycle");
  const Process opponent({{bot + "/Epicycle", "--url", server.url(), "--secret", "hush"}});
  await(server, [&](const auto&) { return server.bots().size() == 2; });

  for (int game = 0; game < 2; ++game) {
    // The server tidies up after it has announced a game's end, and would tidy away the next one.
    std::this_thread::sleep_for(std::chrono::seconds(game));
    const auto standings = play(server, {.field = {400, 400}, .rounds = 1});
    ASSERT_EQ(standings.size(), 2);
    EXPECT_GT(standings.front().results.bullet_damage, 0);
  }
  EXPECT_EQ(booter.errors(), "");
}

TEST_F(OfficialTest, TheBooterStartsTheTwinsAndWhatTheRecorderWritesMakesAReport) {
  const Scratch scratch;
  const std::string twins = copy_of_bots(scratch).parent_path() / "EpicycleTwins";
  const Scratch recordings;
  OfficialServer server("classic");
  const Process recorder(java(
      {"-jar", *find_official_jar("recorder"), "--url", server.url(), "--dir", recordings.path()}));
  const auto recorder_says = [&](const char* words) {
    return eventually([&] { return recorder.output().find(words) != std::string::npos; });
  };
  ASSERT_TRUE(recorder_says("Connected to server"));
  const Process booter(
      java({"-Dserver.url=" + server.url(), "-jar", *find_official_jar("booter"), "boot", twins}));
  await(server, [&](const auto&) { return server.bots().size() == 2; });
  const Process opponent({{epicycle_program, "--url", server.url(), "--config", circular_profile}});
  await(server, [&](const auto&) { return server.bots().size() == 3; });

  const auto standings = play(server, {.type = "classic", .field = {800, 800}, .rounds = 2});
  EXPECT_EQ(standings.size(), 2) << "a team is one side";
  EXPECT_EQ(booter.errors(), "");

  ASSERT_TRUE(recorder_says("recording stopped"));
  const std::string recording = std::filesystem::directory_iterator(recordings.path())->path();
  const std::string page = scratch.path() / "a.html";
  Process report({.arguments = {arena_program, "report", recording, "-o", page}});
  EXPECT_EQ(report.wait(patience), 0);
  EXPECT_EQ(report.errors(), "");
  EXPECT_THAT(read_file(page), HasSubstr("EpicycleTwins"));
}

// scripts/check-cross sets the two variables.
TEST_F(OfficialTest, TheBooterOnWindowsStartsTheBotAndTheTwinsWhichWin) {
  const std::string bots = os::variable("EPICYCLE_WINDOWS_BOTS");
  if (bots.empty()) GTEST_SKIP() << "EPICYCLE_WINDOWS_BOTS is not set";
  const std::string folder = std::regex_replace("Z:" + bots + "/", std::regex("/"), "\\");
  for (const auto& [name, members] : {std::pair{"Epicycle", 1U}, {"EpicycleTwins", 2U}}) {
    OfficialServer server("classic");
    // Java reads its arguments in the system's old code page, and its input as it is told to.
    const Process booter(
        {{"sh", "-c", R"({ printf 'boot %s\n' "$0"; sleep 999; } | wine "$@")", folder + name,
          os::variable("WINDOWS_JAVA"), "-Dfile.encoding=UTF-8", "-Dserver.url=" + server.url(),
          "-jar", "Z:" + find_official_jar("booter")->string(), "boot"}});
    await(server, [&, count = members](const auto&) { return server.bots().size() == count; });
    const Process opponent(
        {{epicycle_program, "--url", server.url(), "--config", circular_profile}});
    await(server, [&, count = members](const auto&) { return server.bots().size() > count; });

    const auto standings = play(server, {.type = "classic", .rounds = 10});
    ASSERT_EQ(standings.size(), 2);
    std::cout << name << " scored " << standings[0].results.total << " to "
              << standings[1].results.total << '\n';
    EXPECT_EQ(standings.front().id, 1) << "the first to join, and the booter's first team";
    EXPECT_GT(standings[0].results.total, 2 * standings[1].results.total);
    EXPECT_EQ(booter.errors(), "");
  }
}

TEST_F(OfficialTest, AWrongSecretIsRejected) {
  const OfficialServer server("1v1", "hush");
  Process bot({{epicycle_program, "--url", server.url(), "--secret", "wrong"}});
  EXPECT_EQ(bot.wait(2 * patience), 3);
  EXPECT_THAT(bot.errors(), HasSubstr("secret"));
}

TEST_F(OfficialTest, ALineUpGetsItsResultsInItsOwnOrderAndARecording) {
  const LaunchSpec lone = epicycle_launch_spec("lone", circular_profile);
  const std::array specs{lone, LaunchSpec{"team", "1", std::vector(3, lone.members.front())}};
  std::vector<std::string> recording;
  const std::atomic<bool> stop = false;
  const BattleResult result =
      run_official_battle({.game_type = "classic", .rounds = 2, .tallies_play = true}, specs,
                          [&](std::string_view text) { recording.emplace_back(text); }, {stop});

  EXPECT_EQ(result.rounds, 2);
  EXPECT_EQ(result.sides.at(1).name, "team");
  EXPECT_GT(result.sides.at(1).score.total(), result.sides.at(0).score.total());
  // The recording has the game's start and end, each round's start and end, and a tick for each
  // turn.
  EXPECT_EQ(recording.size(), 2 + 2 * 2 + result.turns);
  EXPECT_THAT(recording.front(), HasSubstr("GameStartedEventForObserver"));
  EXPECT_THAT(recording.front(), HasSubstr(R"("name":"lone")"));
  EXPECT_THAT(recording.back(), HasSubstr(R"("name":"lone")"));
  EXPECT_EQ(result.sides.at(0).score.first_places + result.sides.at(1).score.first_places, 2);
  EXPECT_THAT(recording.back(), HasSubstr("GameEndedEventForObserver"));

  const PlayTally team = result.sides.at(1).play.value();
  EXPECT_GT(team.hits, 0);
  EXPECT_EQ(result.sides.at(0).play.value().enemy_hits, team.hits);
}

TEST_F(OfficialTest, ABotThatExitsOrCannotStartCostsNoRound) {
  const Scratch scratch;
  write_puppet_bot(scratch, "Quitter", "say bye play quit=40");
  write_puppet_bot(scratch, "Broken", "exit 3");
  const Outcome outcome = run_in(scratch,
                                 "epicycle-arena battle epicycle Quitter Broken --game melee "
                                 "--official --rounds 2 --json");
  const nlohmann::json result = outcome.json();
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(result["rounds"], 2);
  EXPECT_EQ(result["results"][0]["first_places"], 2);
  EXPECT_THAT(result["failures"].at(0)["reason"].get<std::string>(), HasSubstr("left the battle"));
  EXPECT_EQ(result["failures"].at(1)["name"], "Broken");
}

TEST_F(OfficialTest, ARecordingMasksWhatABotPrintsAndHasItsExit) {
  const Scratch scratch;
  write_puppet_bot(scratch, "Pup", "play leak=1 quit=20");
  run_in(
      scratch,
      "MY_TOKEN=hunter22 epicycle-arena battle Pup epicycle --official --rounds 1 --record a.gz");
  const std::string lines = nlohmann::json(read_json_lines(scratch.path() / "a.gz")).dump();
  EXPECT_EQ(lines.find("hunter22"), std::string::npos);
  EXPECT_NE(lines.find(R"("stdOut":"***)"), std::string::npos);
  EXPECT_NE(lines.find(R"-("departure":"left the battle (exit code 5)")-"), std::string::npos);
}

TEST_F(OfficialTest, TheBotsDrawingsReachAnObserverAsWellFormedSvg) {
  const Scratch scratch;
  const std::string recording = scratch.path() / "a.battle.gz";
  const std::string circular = std::string("epicycle:") + circular_profile;
  run_to_success({{arena_program, "battle", "epicycle", circular, "--official", "--rounds", "1",
                   "--turn-timeout", "200", "--drawings", "--record", recording}});
  run_to_success(
      {{"python3", EPICYCLE_SOURCE_DIR "/tests/arena/official/check_drawings.py", recording}});
  run_to_success({{arena_program, "report", recording, "-o", scratch.path() / "a.html"}});
  EXPECT_TRUE(read_file(scratch.path() / "a.html").find("id=\"drawings-1-") != std::string::npos);
}

}  // namespace
}  // namespace epicycle::arena::hosting
