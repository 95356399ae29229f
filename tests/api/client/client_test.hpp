// The fixture for tests that run the bot's program against a server that the test controls.
#pragma once

#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "api/client/raw_server.hpp"
#include "api/protocol/codec.hpp"
#include "support/scripted_server.hpp"

namespace epicycle {

/// Returns a duel's tick with an enemy at `bearing`. A locked radar answers by turning to that
/// side.
inline std::string tick_with_enemy_at(double bearing, int turn, int round = 1, BotId enemy = 1) {
  Tick tick{.round = round, .turn = turn};
  tick.self.position = {400, 400};
  tick.self.gun_heat = 1;
  tick.self.enemy_count = 1;
  Scan& scan = tick.events.scans.emplace_back();
  const double radians = bearing * std::numbers::pi / 180;
  scan.position = {400 + 100 * std::cos(radians), 400 + 100 * std::sin(radians)};
  scan.id = enemy;
  scan.energy = 100;
  return protocol::encode(tick, 4);
}

/// ClientTest runs the real program, and has two servers for it: one that speaks in messages, and
/// one that speaks in bytes.
class ClientTest : public testing::Test {
 protected:
  /// Starts the program. `SERVER_URL` names the scripted server unless `environment` says
  /// otherwise.
  void start(std::vector<std::string> flags = {},
             std::map<std::string, std::string> environment = {}) {
    flags.insert(flags.begin(), epicycle_program);
    if (!shell_line.empty()) flags.insert(flags.begin(), {"sh", "-c", shell_line});
    environment.insert(
        {{"SERVER_URL", server.url()}, {"SERVER_SECRET", ""}, {"EPICYCLE_CONFIG", ""}});
    bot.emplace(os::Command{.arguments = flags, .environment = environment});
  }

  void start_game() {
    EXPECT_EQ(server.ask(captured("GameStartedEventForBot"))["type"], "BotReady");
  }

  void start_on_raw(std::vector<std::string> flags = {}) {
    start(std::move(flags), {{"SERVER_URL", "ws://127.0.0.1:" + raw.port()}});
  }

  void join_a_game_on_raw(std::vector<std::string> flags = {}) {
    start_on_raw(std::move(flags));
    raw.accept();
    raw.upgrade();
    ASSERT_TRUE(raw.gets_a_turn_played());
  }

  void join_a_game(std::vector<std::string> flags = {}) {
    start(std::move(flags));
    server.greet();
    start_game();
  }

  bool answers_a_tick() { return server.ask(captured("TickEventForBot"))["type"] == "BotIntent"; }

  bool logs(const std::string& text) {
    return eventually([&] { return bot->output().find(text) != std::string::npos; });
  }

  int times_logged(const std::string& text) {
    const std::string log = bot->output();
    int count = 0;
    for (auto at = log.find(text); at != std::string::npos; at = log.find(text, at + 1)) ++count;
    return count;
  }

  void expect_exit(int code, const std::string& cause) {
    EXPECT_EQ(bot->wait(patience), code);
    EXPECT_THAT(bot->errors(), testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(bot->errors(), '\n'), 1);
  }

  /// If this is set, a shell runs it to start the program, so it must include `exec "$0" "$@"`.
  std::string shell_line;
  ScriptedServer server;
  RawServer raw;
  std::optional<os::Process> bot;
};

}  // namespace epicycle
