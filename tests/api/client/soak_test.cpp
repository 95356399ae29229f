// Tests that take minutes. `scripts/check-deep soak` runs them.
#include <cstdlib>
#include <iostream>
#include <thread>

#include "api/client/client_test.hpp"
#include "support/witness.hpp"

namespace epicycle {
namespace {

class SoakTest : public ClientTest {
 protected:
  void SetUp() override {
    if (std::getenv("EPICYCLE_SOAK") == nullptr) GTEST_SKIP() << "EPICYCLE_SOAK is not set";
    shell_line = R"(echo $$ >')" + pid_file.string() + R"('; exec "$0" "$@")";
  }

  [[nodiscard]] std::filesystem::path process_folder() const {
    return "/proc/" + std::to_string(std::stoi(read_file(pid_file)));
  }

  [[nodiscard]] int resident_kib() const {
    const std::string status = read_file(process_folder() / "status");
    return std::stoi(status.substr(status.find("VmRSS:") + 6));
  }

  [[nodiscard]] std::ptrdiff_t open_files() const {
    return std::distance(std::filesystem::directory_iterator(process_folder() / "fd"), {});
  }

  /// Replays the start of one of the battle's rounds, which is long enough for bullets to land.
  void play_short_round(const Testimony& battle, int round) {
    constexpr int turns = 90;
    for (const Tick& original : battle.ticks) {
      if (original.round != 1 + round % battle.game.rounds || original.turn > turns) continue;
      Tick tick = original;
      tick.round = round;
      tick.events.won_round = tick.turn == turns;
      server.socket().send(protocol::encode(tick, battle.game.my_id));
      if (!ends_round(tick)) server.socket().receive(patience).value();
    }
    server.socket().send(protocol::encode(protocol::RoundEnded{round, turns}));
  }

  void play_game(const Testimony& battle, int rounds) {
    ASSERT_EQ(server.ask(protocol::encode(battle.game))["type"], "BotReady");
    for (int round = 1; round <= rounds; ++round) play_short_round(battle, round);
  }

  Scratch scratch;
  std::filesystem::path pid_file = scratch.path() / "pid";
};

TEST_F(SoakTest, MemoryIsFlatOverTenThousandRoundsOfOneGame) {
  const Testimony duel = witness_battle({.rounds = 20}, 2, 1);
  start();
  server.greet();
  // The bot's memories of its enemy are full after this many rounds.
  constexpr int warm_up = 2000;
  play_game(duel, warm_up);
  const int warm = resident_kib();
  for (int round = warm_up + 1; round <= 10'000; ++round) play_short_round(duel, round);
  std::cout << "KiB resident: " << warm << " after 2,000 rounds, " << resident_kib()
            << " after 10,000\n";
  EXPECT_LE(resident_kib(), warm + 256);
}

TEST_F(SoakTest, MemoryAndFilesAreFlatOverManyGamesAndConnections) {
  const std::vector battles{
      witness_battle({.rounds = 2}, 2, 1),
      witness_battle({.game_type = "melee", .field = {1000, 1000}, .rounds = 1}, 6, 1),
      witness_battle({.game_type = "twinduel", .field = {800, 800}, .rounds = 2}, 2, 2)};
  start({"--reconnect"});
  const auto play_connections = [&](int count) {
    for (int connection = 0; connection < count; ++connection) {
      server.socket() = {};
      server.greet();
      for (const Testimony& battle : battles) play_game(battle, 2);
    }
    return std::pair(resident_kib(), open_files());
  };
  const auto [warm, warm_files] = play_connections(30);
  const auto [late, late_files] = play_connections(120);
  std::cout << "KiB resident: " << warm << " after 90 games, " << late << " after 450\n";
  EXPECT_LE(late, warm + 512);
  EXPECT_EQ(late_files, warm_files);
}

TEST_F(SoakTest, APauseOfMinutesEndsNothing) {
  join_a_game();
  // At first only the bot pings, as when the official server waits at a breakpoint.
  std::this_thread::sleep_for(std::chrono::seconds(130));
  for (int ping = 0; ping < 5; ++ping) {
    ASSERT_TRUE(server.socket().ping(patience));
    std::this_thread::sleep_for(std::chrono::seconds(10));
  }
  EXPECT_TRUE(answers_a_tick());
}

}  // namespace
}  // namespace epicycle
