#include <csignal>

#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

#ifndef EPICYCLE_TLS

TEST_F(ClientTest, ABuildWithoutOpenSslSaysSoAndDoesNotCall) {
  start({"--url", "wss://127.0.0.1:" + raw.port()});
  expect_exit(2, "no OpenSSL");
}

#else

class TlsTest : public ClientTest {
 protected:
  /// The server listens from before the bot starts, so `localhost` leads nowhere else.
  void call(const std::string& host, const Certificate& trusted) {
    raw.listen();
    start({"--reconnect", "--url", "wss://" + host + ":" + raw.port()},
          {{"SSL_CERT_FILE", trusted.file()}});
    raw.accept();
  }

  void expect_refusal(const std::string& host, const Certificate& shown, const Certificate& trusted,
                      const std::string& cause) {
    call(host, trusted);
    EXPECT_FALSE(raw.start_tls(shown));
    expect_exit(3, cause);
  }

  Certificate for_name{"DNS:localhost"};
  Certificate for_address{"IP:127.0.0.1"};
};

TEST_F(TlsTest, PlaysOnAServerWhoseCertificateIsTrustedAndNamesIt) {
  call("localhost", for_name);
  ASSERT_EQ(raw.start_tls(for_name), "localhost");
  raw.upgrade();
  EXPECT_TRUE(raw.gets_a_turn_played());
  send_signal(*bot, SIGTERM);
  EXPECT_EQ(raw.read_frame().first, Frame::close);
  EXPECT_EQ(bot->wait(patience), 0);
}

TEST_F(TlsTest, PlaysOnAnAddressAndRejoins) {
  call("127.0.0.1", for_address);
  for (int connection = 0; connection < 2; ++connection) {
    if (connection > 0) raw.accept();
    ASSERT_EQ(raw.start_tls(for_address), "");
    raw.upgrade();
    EXPECT_TRUE(raw.gets_a_turn_played());
    raw.write(frame(captured("TickEventForBot")));
    raw.hang_up();
  }
}

TEST_F(TlsTest, ACertificateForAnotherHostEndsIt) {
  expect_refusal("localhost", for_address, for_address, "hostname mismatch");
  expect_refusal("127.0.0.1", for_name, for_name, "IP address mismatch");
}

TEST_F(TlsTest, ACertificateThatIsNotTrustedEndsIt) {
  expect_refusal("localhost", for_name, Certificate("DNS:localhost"), "SSL_CERT_FILE");
}

TEST_F(TlsTest, ACertificateThatHasExpiredEndsIt) {
  const Certificate old("DNS:localhost", -60);
  expect_refusal("localhost", old, old, "expired");
}

TEST_F(TlsTest, AServerThatSpeaksNoTlsEndsIt) {
  call("127.0.0.1", for_address);
  raw.read(1);
  raw.write("HTTP/1.1 404 WebSocket Upgrade Failure\r\n\r\n");
  expect_exit(3, "try ws://");
}

#endif

}  // namespace
}  // namespace epicycle
