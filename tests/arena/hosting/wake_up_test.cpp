// Tests which bots the arena treats specially: those that it wakes, and those that it trusts to
// answer each tick once. The test acts as the bot over a raw socket, to choose its HTTP headers.
#include <array>
#include <cstdint>
#include <future>
#include <memory>
#include <string>

#include <gmock/gmock.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "api/protocol/codec.hpp"
#include "arena/hosting/bot_connection.hpp"
#include "arena/hosting/hosted_player.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::hosting {
namespace {

/// Node's `ws` package sends this header, and no user agent.
const std::string compression =
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n";

class RawBotTest : public testing::Test {
 protected:
  /// Returns the arena's end of a connection on which the bot has shaken hands.
  std::unique_ptr<BotConnection> join(const std::string& headers, const std::string& platform) {
    const LaunchSpec spec{
        "Raw", "1", {{"Raw", {puppet_program, "save", "SERVER_URL", "hang"}, scratch.path()}}};
    auto connection = std::make_unique<BotConnection>(spec, 0, host_options);
    auto joining = std::async(std::launch::async, [&] { return connection->join(server_1_4); });
    const auto url = [this] { return read_file(scratch.path() / "SERVER_URL"); };
    EXPECT_TRUE(eventually([&] { return url().ends_with('\n'); }));
    socket.connect({boost::asio::ip::address_v4::loopback(),
                    static_cast<std::uint16_t>(std::stoi(url().substr(url().rfind(':') + 1)))});
    write(
        "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        headers + "\r\n");
    read_past("ServerHandshake");
    send(R"({"type":"BotHandshake","sessionId":"arena","name":"Raw","version":"1","platform":")" +
         platform + "\"}");
    EXPECT_TRUE(joining.get().has_value());
    return connection;
  }

  /// Sends a text of under 126 bytes as one frame, with a mask of zeros.
  void send(const std::string& text) {
    write(std::string{'\x81', static_cast<char>(0x80 + text.size()), 0, 0, 0, 0} + text);
  }

  void write(const std::string& bytes) { boost::asio::write(socket, boost::asio::buffer(bytes)); }

  /// Reads up to the end of `word`, and returns false if the socket closes first.
  bool read_past(const std::string& word) {
    std::string bytes;
    boost::system::error_code error;
    while (!error && !bytes.ends_with(word)) {
      std::array<char, 1> byte{};
      boost::asio::read(socket, boost::asio::buffer(byte), error);
      bytes += byte[0];
    }
    return !error;
  }

  Scratch scratch;
  std::atomic<bool> stop = false;
  HostOptions host_options{stop};
  boost::asio::io_context io;
  boost::asio::ip::tcp::socket socket{io};
};

TEST_F(RawBotTest, ATypeScriptBotThatSleepsThroughATickAndAWakeUpSkipsNoTurn) {
  auto player = std::make_unique<HostedPlayer>(join(compression, "Node.js"), arena::Setup{});
  auto sleeper = std::async(std::launch::async, [this] {
    if (read_past("WakeUp") && read_past("WakeUp")) send(R"({"type":"BotIntent","turnRate":7})");
  });
  player->send({.turn = 5});
  EXPECT_EQ(player->receive().turn_rate, 7);
  player->send({.turn = 6});
  EXPECT_EQ(player->status().skipped_turns, 0);
  player.reset();
  sleeper.get();
}

TEST_F(RawBotTest, APythonBotIsNeverWokenWhateverPlatformItNames) {
  EXPECT_FALSE(join(compression + "User-Agent: Python/3.11\r\n", "Node.js")->may_oversleep());
}

TEST_F(RawBotTest, AnUnknownClientIsNeitherWokenNorTrusted) {
  const auto connection = join("", ".NET");
  EXPECT_FALSE(connection->may_oversleep());
  EXPECT_FALSE(connection->sends_no_extra_intents());
}

TEST_F(RawBotTest, TheHostOfClassicRobotsIsNotPingedToCheckForExtraIntents) {
  HostedPlayer player(join("", "Classic Robocode"), {});
  auto host = std::async(std::launch::async, [this] {
    if (read_past("TickEventForBot")) send(R"({"type":"BotIntent"})");
  });
  player.send({.turn = 1});
  player.receive();
  host.get();
  player.send({.turn = 2});
  // The first tick ends with `]}`. The next frame is then a text, where a ping would be 0x89.
  ASSERT_TRUE(read_past("]}"));
  std::array<unsigned char, 1> opcode{};
  boost::asio::read(socket, boost::asio::buffer(opcode));
  EXPECT_EQ(opcode[0], 0x81);
}

}  // namespace
}  // namespace epicycle::arena::hosting
