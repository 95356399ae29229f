// The real executable, with a config file that changes under it.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <optional>

#include "api/protocol/codec.hpp"
#include "support/scripted_server.hpp"

namespace epicycle {
namespace {

using testing::HasSubstr;

class LiveConfigTest : public testing::Test {
 protected:
  void start(const std::string& text, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {epicycle_program, "--url", server.url(), "--config", save(text)});
    bot.emplace(os::Command{.arguments = flags, .environment = {{"SERVER_SECRET", ""}}});
    handshake = server.greet();
    start_game();
  }

  void start_game() {
    server.ask(captured("GameStartedEventForBot"));
    round = 0;
    next_round();
  }

  std::string save(const std::string& text) const {
    return scratch.write("my.json", text).string();
  }

  /// The radar points right at the enemy, so it answers by turning `radar.lock_margin`.
  void next_turn() {
    Tick tick{.round = round,
              .turn = ++turn,
              .self = {{{100, 400}}},
              .events = {.scans = {{{{600, 400}}, 1, 100}}}};
    tick.self.enemy_count = 1;
    intent = server.ask(protocol::encode(tick, 4));
  }
  void next_round() {
    ++round;
    turn = 20;
    next_turn();
  }

  double margin() const { return std::abs(intent.at("radarTurnRate").get<double>()); }
  std::string console(const char* stream = "stdOut") const { return intent.value(stream, ""); }
  bool logs(const std::string& text) {
    return eventually([&] { return bot->output().find(text) != std::string::npos; });
  }

  Scratch scratch;
  ScriptedServer server;
  std::optional<os::Process> bot;
  nlohmann::json handshake;
  nlohmann::json intent;
  int round = 0;
  int turn = 0;
};

TEST_F(LiveConfigTest, TheLogOpensWithTheFileAndSaysWhenTheShieldRises) {
  start("{}");
  EXPECT_TRUE(logs("Round 1, turn 21: shield up, because "));
  EXPECT_THAT(console(), HasSubstr("shield up, because "));
  EXPECT_THAT(bot->output().substr(0, bot->output().find('\n')),
              testing::AllOf(HasSubstr("Config file: "), HasSubstr("my.json")));
}

TEST_F(LiveConfigTest, AChangeThatHasNoEffectIsNotReportedAsMade) {
  start("{}");
  save(R"({"movement.reverse_chance": 0.1})");
  next_round();
  EXPECT_THAT(console(), HasSubstr("movement.reverse_chance 0.02 -> 0.1, to no effect"));
  EXPECT_THAT(console("stdErr"), HasSubstr("unless movement.mode is orbit"));
}

TEST_F(LiveConfigTest, ASavedChangeTakesEffectAtTheNextRoundAndIsNamedOnce) {
  start(R"({"radar.lock_margin": 10})");
  save(R"({"radar.lock_margin": 20, "power.max": 2})");
  next_turn();
  EXPECT_EQ(margin(), 10);
  next_round();
  EXPECT_EQ(margin(), 20);
  const std::string line = "Config changed: power.max 3 -> 2; radar.lock_margin 10 -> 20";
  EXPECT_THAT(console(), HasSubstr(line + "\n"));
  EXPECT_TRUE(logs(line));
  next_round();
  EXPECT_THAT(console(), testing::Not(HasSubstr("Config")));
}

TEST_F(LiveConfigTest, ColoursChangeWithTheRound) {
  start(R"({"colors.body": "#010203"})");
  EXPECT_EQ(intent.at("bodyColor"), "#010203");
  save(R"({"colors.body": "#FFFFFF"})");
  next_round();
  EXPECT_EQ(intent.at("bodyColor"), "#FFFFFF");
}

TEST_F(LiveConfigTest, AnEditorMaySaveByRenaming) {
  start(R"({"radar.lock_margin": 10})");
  std::filesystem::rename(scratch.path() / "my.json", scratch.path() / "my.json~");
  next_round();
  EXPECT_EQ(margin(), 10);
  std::filesystem::rename(scratch.write("new", R"({"radar.lock_margin": 12})"),
                          scratch.path() / "my.json");
  next_round();
  EXPECT_EQ(margin(), 12);
}

TEST_F(LiveConfigTest, ABrokenOrEmptyFileIsReportedOnceAndTheLastGoodOneHolds) {
  start(R"({"radar.lock_margin": 10})");
  save("{\n\"radar.lock_margin\": 20,\n\"radar.mod\": 1}");
  next_round();
  EXPECT_EQ(margin(), 10);
  EXPECT_THAT(console("stdErr"), HasSubstr("line 3: unknown key \"radar.mod\""));
  EXPECT_TRUE(logs("playing on with the last good settings"));
  next_round();
  EXPECT_EQ(console("stdErr"), "");

  save("");
  next_round();
  EXPECT_EQ(margin(), 10);
  EXPECT_THAT(console("stdErr"), HasSubstr("it is empty"));
  EXPECT_EQ(bot->errors(), "") << "the GUI opens a window for each line there";
}

#ifndef _WIN32
TEST_F(LiveConfigTest, AFileThatBecomesAPipeIsNotWaitedFor) {
  start(R"({"radar.lock_margin": 10})");
  const std::filesystem::path file = scratch.path() / "my.json";
  std::filesystem::remove(file);
  ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);
  next_round();
  EXPECT_EQ(margin(), 10);
  EXPECT_THAT(console("stdErr"), HasSubstr("it has become a pipe"));
  std::filesystem::remove(file);
  save(R"({"radar.lock_margin": 12})");
  next_round();
  EXPECT_EQ(margin(), 12);
}
#endif

TEST_F(LiveConfigTest, WhatCannotChangeMidGameSaysSoAndNoSecretIsShown) {
  start("{}");
  save(R"({"gun.network": false, "server.secret": "hush"})");
  next_round();
  EXPECT_THAT(console(),
              HasSubstr("gun.network cannot change mid-game, and waits for the next game"));
  EXPECT_THAT(console(),
              HasSubstr("server.secret cannot change mid-game, and waits for a restart"));
  start_game();
  EXPECT_THAT(console(), testing::StartsWith("Config changed: gun.network true -> false\n"));
  EXPECT_TRUE(logs("true -> false"));
  EXPECT_THAT(bot->output(), testing::Not(HasSubstr("hush")));
}

TEST_F(LiveConfigTest, AFlagStillBeatsTheFile) {
  start("{}", {"--set", "radar.lock_margin=7"});
  save(R"({"radar.lock_margin": 20})");
  next_round();
  EXPECT_EQ(margin(), 7);
  EXPECT_THAT(console(), HasSubstr("radar.lock_margin stays as a flag or variable sets it"));
}

TEST_F(LiveConfigTest, EachRoundIsSummedUpOnTheConsole) {
  start("{}");
  next_round();
  EXPECT_EQ(
      console(),
      "Round 1: survived 21 turns with 100.0 energy; 0 of 0 shots hit; damage 0 done, 0 taken\n");
}

TEST_F(LiveConfigTest, KeysThatContradictEachOtherAreNamedAtTheStartAndAfterAnEdit) {
  start(R"({"power.min": 2.5, "power.max": 2, "power.mode": "distance"})");
  EXPECT_EQ(console("stdErr"), "power.min (2.5) is above power.max (2); power.max holds\n");
  EXPECT_TRUE(logs("power.min (2.5) is above"));
  save(R"({"power.max": 1, "power.near_distance": 800})");
  next_round();
  EXPECT_THAT(console("stdErr"), testing::StartsWith("power.near_distance (800) is beyond"));
  next_round();
  EXPECT_EQ(console("stdErr"), "");
}

TEST_F(LiveConfigTest, ABotThatHearsNoTeammateKeepsItsRadar) {
  start(R"({"team.droid": true, "team.messages": false})");
  EXPECT_FALSE(handshake.value("isDroid", false));
  EXPECT_THAT(console("stdErr"), HasSubstr("team.droid needs team.messages"));
}

TEST_F(LiveConfigTest, TheLastRoundIsSummedUpInTheAnswerBeforeTheKill) {
  start(R"({"shield.enabled": false})");
  server.ask(protocol::encode(Game{.my_id = 4, .rounds = 1}));
  const auto console_on = [&](int number, double enemy_energy, double bullet_x) {
    Tick tick{.round = 1,
              .turn = number,
              .self = {{{100, 400}}},
              .bullets = {{.owner = 4, .power = 3, .position = {bullet_x, 400}}},
              .events = {.scans = {{{{600, 400}}, 1, enemy_energy}}}};
    tick.self.enemy_count = 1;
    if (bullet_x > 550) tick.events.shots = tick.bullets;
    return server.ask(protocol::encode(tick, 4)).value("stdOut", "");
  };
  EXPECT_EQ(console_on(1, 20, 200), "");
  EXPECT_THAT(console_on(2, 10, 211), HasSubstr("Round 1 so far: 2 turns"));
  EXPECT_EQ(console_on(33, 10, 549), "");
  EXPECT_EQ(
      console_on(34, 10, 560),
      "Round 1 so far: 34 turns with 100.0 energy; 0 of 1 shots hit; damage 0 done, 0 taken\n");
}

TEST_F(LiveConfigTest, ATeammateThatHasNotShownItselfAnEpicycleIsSentNothing) {
  start("{}");
  server.ask(protocol::encode(Game{.my_id = 4, .teammates = {5}}));
  round = 1;
  for (turn = 0; turn < 3;) {
    next_turn();
    EXPECT_EQ(intent.at("teamMessages").size(), 0);
  }
}

TEST_F(LiveConfigTest, ADroidSaysSoInItsHandshake) {
  start(R"({"team.droid": true})");
  EXPECT_EQ(handshake.at("isDroid"), true);
}

}  // namespace
}  // namespace epicycle
