// The floor of the reply benchmark: a bot that answers every tick with the same intent. It parses
// nothing and uses no library, so its times are those of the kernel and of the benchmark itself.
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

namespace {

enum Opcode : unsigned char { text_frame = 1, close_frame = 8, ping_frame = 9, pong_frame = 10 };

/// A minimal WebSocket client for a server on loopback. It ends the program when the server
/// disconnects.
class Client {
 public:
  explicit Client(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in server{};
    server.sin_family = AF_INET;
    server.sin_port = htons(port);
    server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int on = 1;
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0 ||
        setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0) {
      std::perror("echo_bot");
      std::exit(1);
    }
    put("GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: ZXBpY3ljbGUncyBlY2hvIQ==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    for (std::string answer; !answer.ends_with("\r\n\r\n");) answer += take(1);
  }

  /// Sends a frame of less than 64 KiB. Its mask is all zeros, which leaves the bytes as they are.
  void send(std::string_view payload, Opcode opcode = text_frame) const {
    const std::size_t size = payload.size();
    std::string frame{static_cast<char>(0x80 | opcode),
                      static_cast<char>(0x80 | (size < 126 ? size : 126))};
    if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
    put(frame.append(4, '\0').append(payload));
  }

  std::string receive() {
    for (;;) {
      const std::size_t header = take_number(2);
      std::size_t size = header & 0x7f;
      if (size >= 126) size = take_number(size == 126 ? 2 : 8);
      std::string payload = take(size);
      const std::size_t opcode = (header >> 8) & 0xf;
      if (opcode == text_frame) return payload;
      if (opcode == ping_frame) send(payload, pong_frame);
      if (opcode == close_frame) std::exit(0);
    }
  }

 private:
  void put(std::string_view bytes) const {
    if (write(socket_, bytes.data(), bytes.size()) != std::ssize(bytes)) std::exit(1);
  }

  std::string take(std::size_t count) {
    while (unread_.size() < count) {
      const ssize_t size = read(socket_, block_.data(), block_.size());
      if (size <= 0) std::exit(0);
      unread_.append(block_.data(), static_cast<std::size_t>(size));
    }
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
  }

  std::size_t take_number(std::size_t bytes) {
    std::size_t number = 0;
    for (const char byte : take(bytes)) number = (number << 8) | static_cast<unsigned char>(byte);
    return number;
  }

  int socket_;
  std::array<char, 1 << 14> block_{};
  std::string unread_;
};

}  // namespace

int main() {
  const char* url = std::getenv("SERVER_URL");
  const char* port = url == nullptr ? nullptr : std::strrchr(url, ':');
  if (port == nullptr) {
    std::fputs("echo_bot needs SERVER_URL to be ws://127.0.0.1:PORT\n", stderr);
    return 2;
  }
  Client client(static_cast<std::uint16_t>(std::stoi(port + 1)));
  const std::string greeting = client.receive();
  const std::size_t session = greeting.find("\"sessionId\"");
  client.send(R"({"type":"BotHandshake","name":"echo","version":"1","authors":["Epicycle"],)" +
              greeting.substr(session, greeting.find_first_of(",}", session) - session) + "}");
  for (;;) {
    const std::string message = client.receive();
    if (message.find("TickEventForBot") != std::string::npos) {
      client.send(R"({"type":"BotIntent","targetSpeed":8,"turnRate":1,"radarTurnRate":45})");
    } else if (message.find("GameStartedEventForBot") != std::string::npos) {
      client.send(R"({"type":"BotReady"})");
    }
  }
}
