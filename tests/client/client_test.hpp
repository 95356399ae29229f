#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "support/scripted_server.hpp"

namespace epicycle {

/// The real executable, and a scripted server for it.
class ClientTest : public testing::Test {
 protected:
  /// `SERVER_URL` names the scripted server unless `environment` says otherwise.
  void start(std::vector<std::string> flags = {},
             std::map<std::string, std::string> environment = {}) {
    flags.insert(flags.begin(), epicycle_program);
    environment.insert(
        {{"SERVER_URL", server.url()}, {"SERVER_SECRET", ""}, {"EPICYCLE_CONFIG", ""}});
    bot.emplace(arena::remote::Command{
        .arguments = flags, .environment = environment, .keep_output = true});
  }

  void start_game() {
    EXPECT_EQ(server.ask(captured("GameStartedEventForBot"))["type"], "BotReady");
  }

  void join_a_game() {
    start();
    server.greet();
    start_game();
  }

  bool answers_a_tick() { return server.ask(captured("TickEventForBot"))["type"] == "BotIntent"; }

  bool logs(const std::string& text) {
    return eventually([&] { return bot->output().find(text) != std::string::npos; });
  }

  void expect_exit(int code, const std::string& cause) {
    EXPECT_EQ(bot->wait(patience), code);
    EXPECT_THAT(bot->errors(), testing::HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(bot->errors(), '\n'), 1);
  }

  ScriptedServer server;
  std::optional<arena::remote::Process> bot;
};

}  // namespace epicycle
