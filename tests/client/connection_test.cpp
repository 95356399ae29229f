#include <sys/socket.h>

#include <csignal>

#include "client/client_test.hpp"
#include "protocol/codec.hpp"

namespace epicycle {
namespace {

/// Hangs up on the next caller, as a port forwarder does while its server is not up.
void turn_away(const arena::remote::Listener& listener) {
  close(accept(listener.file_descriptor(), nullptr, nullptr));
}

TEST_F(ClientTest, KeepsTryingUntilTheServerIsUpAndSaysSoOnce) {
  arena::remote::Listener listener;
  start({"--url", listener.url()});
  turn_away(listener);
  turn_away(listener);
  auto socket = listener.accept(patience).value();
  socket.send(captured("ServerHandshake"));
  ASSERT_TRUE(logs("Joining"));
  const std::string log = bot->output();
  EXPECT_THAT(log, testing::HasSubstr("Waiting for a server"));
  EXPECT_EQ(log.find("Waiting"), log.rfind("Waiting"));
  EXPECT_EQ(bot->errors(), "");
}

TEST_F(ClientTest, ASignalEndsItWhileItWaits) {
  const arena::remote::Listener listener;
  start({"--url", listener.url()});
  turn_away(listener);
  bot->send_signal(SIGINT);
  EXPECT_EQ(bot->wait(patience), 0);
}

TEST_F(ClientTest, ASignalEndsItWithAGoodbye) {
  for (const int signal : {SIGINT, SIGTERM}) {
    join_a_game();
    bot->send_signal(signal);
    EXPECT_FALSE(server.socket().receive(patience));
    EXPECT_EQ(server.socket().close_code(), 1000);
    EXPECT_EQ(bot->wait(patience), 0);
    EXPECT_EQ(bot->errors(), "");
  }
}

TEST_F(ClientTest, ASignalEndsItThoughTheServerIgnoresItsGoodbye) {
  join_a_game();
  bot->send_signal(SIGTERM);
  EXPECT_EQ(bot->wait(std::chrono::seconds(20)), 0);
}

TEST_F(ClientTest, FindsTheServerByNameWithNoSchemeAndAPath) {
  start({"--url", "localhost" + server.url().substr(server.url().rfind(':')) + "/path"});
  EXPECT_EQ(server.greet()["type"], "BotHandshake");
}

TEST_F(ClientTest, ABadUrlEndsIt) {
  start({"--url", "ws://127.0.0.1:port"});
  expect_exit(2, "URL");
}

TEST_F(ClientTest, AServerThatClosesEndsIt) {
  join_a_game();
  server.socket().close(1001, "going away");
  expect_exit(4, "going away");
}

TEST_F(ClientTest, AServerThatVanishesEndsIt) {
  join_a_game();
  server.socket() = {};
  expect_exit(4, "Lost the server");
}

TEST_F(ClientTest, AMessageOverTheSizeLimitEndsIt) {
  join_a_game();
  server.socket().send(std::string(protocol::max_message_bytes + 1, ' '));
  server.socket().receive(patience);
  expect_exit(4, "limit");
}

}  // namespace
}  // namespace epicycle
