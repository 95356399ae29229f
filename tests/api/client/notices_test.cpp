#include <gmock/gmock.h>

#include <future>

#include "api/client/session.hpp"
#include "api/protocol/codec.hpp"
#include "support/scripted_server.hpp"

namespace epicycle::client {
namespace {

using std::to_string;
using testing::ElementsAre;

struct CallRecorder : Bot {
  void note(const std::string& line) {
    lines.push_back(line);
    if (line == leaves_at) ask_to_leave();
  }

  void start_game(const Game& /*game*/) override { note("game"); }
  Intent play(const Tick& tick) override {
    note(to_string(tick.round) + "." + to_string(tick.turn));
    return {.std_out = "last words\n"};
  }
  void on_round_started(const notice::RoundStarted& started) override {
    note("start " + to_string(started.round));
  }
  void on_round_ended(const notice::RoundEnded& ended) override {
    note("end " + to_string(ended.round) + ": " + to_string(ended.results.total));
  }
  void on_game_ended(const notice::GameEnded& ended) override {
    note("over: " + to_string(ended.results.total));
  }
  void on_game_aborted(const notice::GameAborted& /*aborted*/) override { note("aborted"); }
  void on_skipped_turn(const notice::SkippedTurn& skipped) override {
    note("skipped " + to_string(skipped.turn));
  }
  void on_connected(const notice::Connected& connected) override {
    note("server " + connected.server_version);
  }
  void on_disconnected(const notice::Disconnected& disconnected) override {
    note(disconnected.reason);
  }

  std::vector<std::string> lines;
  std::string leaves_at;
};

const std::string a_game = protocol::encode(Game{});

std::string a_tick(int round, int turn, int enemies = 1) {
  Tick tick{.round = round, .turn = turn};
  tick.self.enemy_count = enemies;
  return protocol::encode(tick, 1);
}

std::string round_end(int round, int turn, int total) {
  return protocol::encode(notice::RoundEnded{round, turn, {.total = total}});
}

std::string game_end(int total) { return protocol::encode(notice::GameEnded{1, {.total = total}}); }

std::vector<std::string> calls_for(const std::vector<std::string>& messages) {
  CallRecorder bot;
  const ClientOptions options;
  Session session(bot, options);
  for (const std::string& message : messages) session.take(message);
  return bot.lines;
}

TEST(Notices, AGameIsToldInOrder) {
  EXPECT_THAT(calls_for({a_game, protocol::encode(notice::RoundStarted{1}), a_tick(1, 1),
                         protocol::encode(notice::SkippedTurn{1}), a_tick(1, 2, 0),
                         round_end(1, 2, 60), a_tick(2, 1, 0), round_end(2, 9, 70), game_end(70)}),
              ElementsAre("game", "start 1", "1.1", "skipped 1", "1.2", "end 1: 60", "start 2",
                          "2.1", "end 2: 70", "over: 70"));
}

TEST(Notices, ARoundsEndThatOvertakesItsLastTickWaitsForIt) {
  EXPECT_THAT(calls_for({a_game, a_tick(1, 8), round_end(1, 9, 60), a_tick(1, 9)}),
              ElementsAre("game", "start 1", "1.8", "1.9", "end 1: 60"));
  EXPECT_THAT(calls_for({a_game, a_tick(1, 8), round_end(1, 9, 60), a_tick(2, 1), a_tick(1, 9),
                         a_tick(2, 2)}),
              ElementsAre("game", "start 1", "1.8", "end 1: 60", "start 2", "2.1", "1.9", "2.2"));
}

TEST(Notices, AGamesEndThatOvertakesItsLastRoundsStandsInForIt) {
  EXPECT_THAT(calls_for({a_game, a_tick(1, 9, 0), game_end(60), round_end(1, 9, 60)}),
              ElementsAre("game", "start 1", "1.9", "end 1: 60", "over: 60"));
}

TEST(Notices, AnAbortIsToldOnceWithOrWithoutWordOfIt) {
  const std::string abort = R"({"type":"GameAbortedEvent"})";
  EXPECT_THAT(calls_for({abort, a_game, abort, abort, a_game, a_tick(1, 1), a_game, a_tick(1, 1)}),
              ElementsAre("game", "aborted", "game", "start 1", "1.1", "aborted", "game", "start 1",
                          "1.1"));
}

class Leaving : public testing::Test {
 protected:
  /// Runs a client that would join again, up to a game's first tick.
  void join() {
    client = std::async(std::launch::async, [this] {
      run_client(bot, {.identity = {"N", "1", {"A"}}, .url = server.url(), .reconnect = true});
    });
    server.greet();
    server.ask(a_game);
    EXPECT_EQ(server.ask(a_tick(1, 1))["stdOut"], "last words\n");
  }

  void expect_goodbye() {
    EXPECT_FALSE(server.socket().receive(patience));
    EXPECT_TRUE(server.socket().has_closed());
    client.get();
  }

  CallRecorder bot;
  ScriptedServer server;
  std::future<void> client;
};

TEST_F(Leaving, AtAGamesEndItReturnsAndTheSameBotCanJoinAgain) {
  bot.leaves_at = "over: 5";
  for (int visit = 0; visit < 2; ++visit) {
    bot.lines.clear();
    join();
    server.socket().send(game_end(5));
    expect_goodbye();
    EXPECT_THAT(bot.lines, ElementsAre("server 1.1.0", "game", "start 1", "1.1", "end 1: 5",
                                       "over: 5", "we asked to leave"));
  }
}

TEST_F(Leaving, InAGameItsLastIntentIsStillSent) {
  bot.leaves_at = "1.1";
  join();
  expect_goodbye();
  EXPECT_THAT(bot.lines, ElementsAre(testing::_, "game", "start 1", "1.1", "aborted", testing::_));
}

TEST_F(Leaving, OnALostServerItDoesNotJoinAgain) {
  bot.leaves_at = "aborted";
  join();
  server.socket().close(1001, "bedtime");
  client.get();
  EXPECT_EQ(bot.lines.back(), "it closed the connection (bedtime)");
}

}  // namespace
}  // namespace epicycle::client
