// The bot against the real thing: the server and booter in TANK_ROYALE_HOME.
#include <gmock/gmock.h>

#include "arena/remote/official_server.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::remote {
namespace {

namespace controller = protocol::controller;
using testing::HasSubstr;

class OfficialTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!find_official_jar("server") || !find_official_jar("booter")) {
      GTEST_SKIP() << "TANK_ROYALE_HOME names no folder with the official server and booter";
    }
  }

  /// Listens until `done` is true of a message.
  static controller::Message await(OfficialServer& server, auto done) {
    const auto deadline = Clock::now() + 5 * patience;
    while (Clock::now() < deadline) {
      if (const auto heard = server.listen(); heard && done(heard->message)) return heard->message;
    }
    throw std::runtime_error("the official server did not get that far");
  }
};

TEST_F(OfficialTest, TheBooterStartsAnInstalledCopyWhichPlaysGameAfterGame) {
  const Scratch scratch;
  const std::string bot = copy_of_installed_bot(scratch);
  OfficialServer server("1v1", "hush");
  // The booter quits at the end of its input.
  const Process booter(
      {{"sh", "-c", R"(sleep 999 | java "$@")", "sh", "-Dserver.url=" + server.url(),
        "-Dserver.secret=hush", "-jar", *find_official_jar("booter"), "boot", bot}});
  await(server, [&](const auto&) { return server.bots().size() == 1; });
  EXPECT_EQ(server.bots().front().name, "Epicycle");
  const Process opponent({{bot + "/Epicycle", "--url", server.url(), "--secret", "hush"}});
  await(server, [&](const auto&) { return server.bots().size() == 2; });

  for (int game = 0; game < 2; ++game) {
    // The server tidies up after it has announced a game's end, and would tidy away the next one.
    std::this_thread::sleep_for(std::chrono::seconds(game));
    server.send(controller::encode_start({.field = {400, 400}, .rounds = 1}, server.bots()));
    const auto ended = std::get<controller::GameEnded>(await(server, [](const auto& message) {
      return std::holds_alternative<controller::GameEnded>(message);
    }));
    ASSERT_EQ(ended.standings.size(), 2);
    EXPECT_GT(ended.standings.front().results.bullet_damage, 0);
  }
  EXPECT_EQ(booter.errors(), "");
}

TEST_F(OfficialTest, AWrongSecretIsRejected) {
  const OfficialServer server("1v1", "hush");
  Process bot({{epicycle_program, "--url", server.url(), "--secret", "wrong"}});
  EXPECT_EQ(bot.wait(2 * patience), 3);
  EXPECT_THAT(bot.errors(), HasSubstr("secret"));
}

TEST_F(OfficialTest, ALineUpGetsItsResultsInItsOwnOrderAndARecording) {
  const Entrant lone = profile_entrant("lone", EPICYCLE_SOURCE_DIR "/config/circular.json");
  const std::array entrants{lone, Entrant{"team", "1", std::vector(3, lone.members.front())}};
  std::vector<std::string> recording;
  const BattleResult result = run_official_battle(
      {.game_type = "classic", .rounds = 2}, entrants,
      [&](std::string_view text) { recording.emplace_back(text); }, std::atomic<bool>{false});

  EXPECT_EQ(result.rounds, 2);
  EXPECT_EQ(result.sides.at(1).name, "team");
  EXPECT_GT(result.sides.at(1).score.total(), result.sides.at(0).score.total());
  // The game's start and end, those of each round, and a tick a turn.
  EXPECT_EQ(recording.size(), 2 + 2 * 2 + result.turns);
  EXPECT_THAT(recording.front(), HasSubstr("GameStartedEventForObserver"));
  EXPECT_THAT(recording.back(), HasSubstr("GameEndedEventForObserver"));
}

TEST_F(OfficialTest, TheBotsDrawingsReachAnObserverAsWellFormedSvg) {
  const Scratch scratch;
  const std::string recording = scratch.path() / "a.battle.gz";
  const std::string arena = EPICYCLE_BINARY_DIR "/bin/epicycle-arena";
  const std::string circular = "epicycle:" EPICYCLE_SOURCE_DIR "/config/circular.json";
  run_to_success({{arena, "battle", "epicycle", circular, "--official", "--rounds", "1",
                   "--turn-timeout", "200", "--drawings", "--record", recording}});
  run_to_success({{"python3", EPICYCLE_SOURCE_DIR "/tests/server/check_drawings.py", recording}});
  run_to_success({{arena, "report", recording, "-o", scratch.path() / "a.html"}});
  EXPECT_TRUE(read_file(scratch.path() / "a.html").find("id=\"drawings-1-") != std::string::npos);
}

}  // namespace
}  // namespace epicycle::arena::remote
