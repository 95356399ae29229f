// Tests how the client keeps a connection alive, and how the connection ends.
#include <csignal>

#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

TEST_F(ClientTest, ASignalEndsItWithAGoodbye) {
  for (const int signal : {SIGINT, SIGTERM}) {
    join_a_game();
    send_signal(*bot, signal);
    EXPECT_FALSE(server.socket().receive(patience));
    EXPECT_EQ(server.socket().close_code(), 1000);
    EXPECT_EQ(bot->wait(patience), 0);
    EXPECT_EQ(bot->errors(), "");
  }
}

TEST_F(ClientTest, ASignalEndsItThoughTheServerIgnoresItsGoodbye) {
  join_a_game_on_raw();
  send_signal(*bot, SIGTERM);
  EXPECT_EQ(bot->wait(patience / 2), 0);
}

TEST_F(ClientTest, AServerThatClosesEndsIt) {
  join_a_game();
  server.socket().close(1001, "going away");
  expect_exit(4, "going away");
}

TEST_F(ClientTest, AServerThatVanishesInMidMessageEndsIt) {
  join_a_game_on_raw();
  raw.write(frame(captured("TickEventForBot")).substr(0, 100));
  raw.hang_up();
  expect_exit(4, "Lost the server");
}

TEST_F(ClientTest, AServerThatFallsSilentIsPingedAndThenGivenUp) {
  start_on_raw({"--timeout", "0.5"});
  // On a busy machine the bot may hang up before it is greeted, and then it calls again.
  for (const auto deadline = std::chrono::steady_clock::now() + patience;;) {
    try {
      raw.accept();
      raw.upgrade();
      raw.ask(captured("ServerHandshake"));
      break;
    } catch (const std::runtime_error&) {
      ASSERT_LT(std::chrono::steady_clock::now(), deadline);
    }
  }
  EXPECT_EQ(raw.read_frame().first, Frame::ping);
  expect_exit(4, "it does not answer");
}

TEST_F(ClientTest, AServerThatOnlyAnswersPingsIsKeptPastTheTimeout) {
  // The bot gives up on a test that is held up, so the timeout doubles until this one keeps pace.
  for (double timeout = 0.2;; timeout *= 2) {
    ASSERT_LT(timeout, 10);
    try {
      RawServer quiet;
      start({"--url", "127.0.0.1:" + quiet.port(), "--timeout", std::to_string(timeout)});
      const std::shared_ptr<void> stop_bot(nullptr, [this](void*) { bot.reset(); });
      quiet.accept();
      quiet.upgrade();
      ASSERT_TRUE(quiet.gets_a_turn_played());
      for (int ping = 0; ping < 5; ++ping) {
        const auto [kind, payload] = quiet.read_frame();
        ASSERT_EQ(kind, Frame::ping);
        quiet.write(frame(payload, Frame::pong));
      }
      EXPECT_EQ(quiet.ask(captured("TickEventForBot"))["type"], "BotIntent");
      return;
    } catch (const std::runtime_error&) {
      continue;
    }
  }
}

TEST_F(ClientTest, PingsAreAnsweredWhileAGameIsPaused) {
  join_a_game_on_raw();
  for (const std::string payload : {"", "are you there"}) {
    raw.write(frame(payload, Frame::ping));
    EXPECT_EQ(raw.read_frame(), std::pair(Frame::pong, payload));
  }
  EXPECT_EQ(raw.ask(captured("TickEventForBot"))["type"], "BotIntent");
}

TEST_F(ClientTest, WithReconnectItRejoinsHoweverTheServerWasLost) {
  join_a_game_on_raw({"--reconnect"});
  const std::string tick = frame(captured("TickEventForBot"));
  for (const std::string& last_words :
       {std::string(), tick, tick.substr(0, 100), frame("\x03\xE9going away", Frame::close),
        frame("not UTF-8: \xFF")}) {
    raw.write(last_words);
    raw.hang_up();
    raw.accept();
    raw.upgrade();
    // The old game ended with the old connection, so this tick gets no answer.
    raw.write(tick);
    EXPECT_TRUE(raw.gets_a_turn_played());
  }
  send_signal(*bot, SIGTERM);
  EXPECT_EQ(bot->wait(patience), 0);
  EXPECT_EQ(times_logged("Lost the server"), 5);
  EXPECT_EQ(bot->errors(), "");
}

}  // namespace
}  // namespace epicycle
