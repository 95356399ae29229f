// Tests how the client finds a server and joins it.
#include <csignal>

#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Holds one port on both loopback addresses, so that `localhost` cannot lead to another program.
struct BothFamilies {
  BothFamilies() {
    for (int attempt = 0; attempt < 20 && !exists(); ++attempt) {
      v6.emplace("::1", v4.emplace().port());
    }
  }
  [[nodiscard]] bool exists() const { return v6 && !v6->port().empty(); }

  std::optional<RawServer> v4;
  std::optional<RawServer> v6;
};

TEST_F(ClientTest, FindsLocalhostOnWhicheverFamilyTheServerListens) {
  for (const bool on_v6 : {false, true}) {
    BothFamilies port;
    if (!port.exists()) GTEST_SKIP() << "this machine has no IPv6 loopback";
    start({"--url", "ws://LocalHost:" + port.v4->port()});
    RawServer& listening = on_v6 ? *port.v6 : *port.v4;
    listening.accept();
    listening.upgrade();
    EXPECT_TRUE(listening.gets_a_turn_played());
  }
}

TEST_F(ClientTest, TakesAnIpv6AddressAndAPathWithNoScheme) {
  RawServer v6("::1");
  if (v6.port().empty()) GTEST_SKIP() << "this machine has no IPv6 loopback";
  start({"--url", "[::1]:" + v6.port() + "/a/B?c=d#e"});
  v6.accept();
  const std::string request = v6.upgrade();
  EXPECT_THAT(request, StartsWith("GET /a/B?c=d HTTP/1.1\r\n"));
  EXPECT_THAT(request, HasSubstr("\r\nHost: [::1]:" + v6.port() + "\r\n"));
  EXPECT_TRUE(v6.gets_a_turn_played());
}

TEST_F(ClientTest, AUrlWithNoPortMeansTheUsualOne) {
  // No real server is expected on this address of the loopback network.
  RawServer usual("127.76.54.1", "7654");
  if (usual.port().empty()) GTEST_SKIP() << "port 7654 is not to be had";
  start({"--url", "127.76.54.1"});
  usual.accept();
  EXPECT_THAT(usual.upgrade(), StartsWith("GET / "));
  EXPECT_TRUE(usual.gets_a_turn_played());
  bot.reset();  // The side that hangs up first keeps its port for a minute.
}

TEST_F(ClientTest, ABadUrlEndsIt) {
  start({"--url", "ws://127.0.0.1:port"});
  expect_exit(2, "URL");
}

TEST_F(ClientTest, KeepsTryingUntilTheServerIsUpAndSaysSoOnce) {
  start_on_raw();
  ASSERT_TRUE(logs(os::is_windows ? "Waiting for a server" : "Connection refused"));
  // A port forwarder hangs up, and a proxy answers 502, while the server behind them is down.
  raw.accept();
  raw.hang_up();
  raw.accept();
  raw.read_request();
  raw.write("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n");
  raw.accept();
  raw.upgrade();
  EXPECT_TRUE(raw.gets_a_turn_played());
  ASSERT_TRUE(logs("Joining"));
  EXPECT_EQ(times_logged("Waiting for a server"), 1);
  EXPECT_EQ(bot->errors(), "");
}

TEST_F(ClientTest, CallsAgainIfTheServerAcceptsAndSaysNothing) {
  start_on_raw({"--timeout", "0.1", "--log-level", "debug"});
  raw.accept();
  raw.accept();
  EXPECT_TRUE(logs("(it does not answer)"));
}

TEST_F(ClientTest, CallsAgainIfTheServerAnswersPingsAndNeverGreetsIt) {
  start_on_raw({"--timeout", "0.3", "--log-level", "debug"});
  // On a busy machine the bot may hang up even before it has its WebSocket.
  ASSERT_TRUE(eventually([&] {
    raw.accept();
    EXPECT_THROW((raw.upgrade(), raw.receive()), std::runtime_error);
    return times_logged("Connected to") > 0;
  }));
  EXPECT_TRUE(logs("(it does not answer)"));
  EXPECT_FALSE(bot->wait());
}

TEST_F(ClientTest, AWebServerThatRefusesAWebSocketEndsIt) {
  start_on_raw({"--reconnect"});
  raw.accept();
  raw.read_request();
  raw.write("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
  expect_exit(3, "refused a WebSocket (HTTP status 404)");
}

TEST_F(ClientTest, ASignalEndsItWhileItWaits) {
  start_on_raw();
  ASSERT_TRUE(logs("Waiting for a server"));
  send_signal(*bot, SIGINT);
  EXPECT_EQ(bot->wait(patience), 0);

  start_on_raw();
  raw.accept();
  send_signal(*bot, SIGTERM);
  EXPECT_EQ(bot->wait(patience / 2), 0);
}

}  // namespace
}  // namespace epicycle
