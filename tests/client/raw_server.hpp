// A WebSocket server that a test drives byte by byte, for what a proper one would never do.
#pragma once

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <openssl/ssl.h>

#include "client/certificate.hpp"
#include "support/captured.hpp"
#include "support/programs.hpp"

namespace epicycle {

/// The first byte of a frame.
enum class Frame : std::uint8_t {
  first_part = 0x01,
  last_part = 0x80,
  text = 0x81,
  binary = 0x82,
  close = 0x88,
  ping = 0x89,
  pong = 0x8A
};

inline std::string frame(const std::string& payload, Frame kind = Frame::text) {
  std::string header(1, static_cast<char>(kind));
  const std::uint64_t size = payload.size();
  const int size_bytes = size < 126 ? 0 : size < 65'536 ? 2 : 8;
  header += static_cast<char>(size_bytes == 0 ? size : size_bytes == 2 ? 126 : 127);
  for (int byte = size_bytes - 1; byte >= 0; --byte) header += static_cast<char>(size >> 8 * byte);
  return header + payload;
}

/// It holds its port from the start, but refuses callers until it listens or accepts.
class RawServer {
 public:
  explicit RawServer(const char* address = "127.0.0.1", const std::string& wanted_port = "0") {
    // Unlike SIG_IGN, a handler is not passed on to the program under test.
    std::signal(SIGPIPE, [](int) {});
    addrinfo hints{};
    hints.ai_flags = AI_NUMERICHOST;
    addrinfo* found = nullptr;
    if (getaddrinfo(address, wanted_port.c_str(), &hints, &found) != 0) return;
    const std::shared_ptr<addrinfo> owner(found, freeaddrinfo);
    listener_ = socket(found->ai_family, SOCK_STREAM, 0);
    if (bind(listener_, found->ai_addr, found->ai_addrlen) != 0) return;
    getsockname(listener_, found->ai_addr, &found->ai_addrlen);
    std::array<char, NI_MAXSERV> digits{};
    getnameinfo(found->ai_addr, found->ai_addrlen, nullptr, 0, digits.data(), digits.size(),
                NI_NUMERICSERV);
    port_ = digits.data();
  }
  RawServer(const RawServer&) = delete;
  RawServer& operator=(const RawServer&) = delete;
  ~RawServer() { close(listener_); }

  /// Empty if the address could not be had.
  [[nodiscard]] const std::string& port() const { return port_; }

  void listen() const { ::listen(listener_, 1); }

  /// Takes the next caller, and only then hangs up on the last.
  void accept() {
    listen();
    pollfd caller{listener_, POLLIN, 0};
    if (poll(&caller, 1, patience / std::chrono::milliseconds(1)) != 1) {
      throw std::runtime_error("nobody called");
    }
    const int connection = ::accept(listener_, nullptr, nullptr);
    const timeval limit{patience.count(), 0};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    const int on = 1;
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    stream_.reset(BIO_new_socket(connection, BIO_CLOSE));
  }

  void hang_up() { stream_.reset(); }

  /// Returns the name that the caller asked for, or nothing if the handshake fails.
  std::optional<std::string> start_tls(const Certificate& certificate) {
    const std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    SSL_CTX_use_certificate_chain_file(context.get(), certificate.file().c_str());
    SSL_CTX_use_PrivateKey_file(context.get(), certificate.file().c_str(), SSL_FILETYPE_PEM);
    BIO* tls = BIO_push(BIO_new_ssl(context.get(), /*client=*/0), stream_.release());
    stream_.reset(tls);
    if (BIO_do_handshake(tls) != 1) return std::nullopt;
    SSL* session = nullptr;
    BIO_get_ssl(tls, &session);
    const char* name = SSL_get_servername(session, TLSEXT_NAMETYPE_host_name);
    return name == nullptr ? "" : name;
  }

  std::string read_request() {
    std::string request;
    while (!request.ends_with("\r\n\r\n")) request += read(1);
    return request;
  }

  /// Grants the request for a WebSocket, and returns it.
  std::string upgrade() {
    std::string request = read_request();
    const std::string field = "Sec-WebSocket-Key: ";
    const std::string key = request.substr(request.find(field) + field.size(), 24) +
                            "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    std::array<unsigned char, 20> hash{};
    EVP_Digest(key.data(), key.size(), hash.data(), nullptr, EVP_sha1(), nullptr);
    std::array<unsigned char, 29> proof{};
    const int length = EVP_EncodeBlock(proof.data(), hash.data(), hash.size());
    write(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Accept: " +
        std::string(proof.begin(), proof.begin() + length) + "\r\n\r\n");
    return request;
  }

  /// On loopback, a few kilobytes that are written at once arrive at once.
  void write(const std::string& bytes) {
    BIO_write(stream_.get(), bytes.data(), static_cast<int>(bytes.size()));
  }

  /// Throws if the caller hangs up first.
  std::string read(std::size_t size) {
    std::string bytes(size, '\0');
    for (std::size_t done = 0, count = 0; done < size; done += count) {
      if (BIO_read_ex(stream_.get(), &bytes[done], size - done, &count) != 1) {
        throw std::runtime_error("the caller hung up");
      }
    }
    return bytes;
  }

  std::pair<Frame, std::string> read_frame() {
    const auto byte = [this] { return static_cast<std::uint8_t>(read(1).front()); };
    const Frame kind{byte()};
    std::size_t size = byte() & 0x7FU;
    const int size_bytes = size < 126 ? 0 : size == 126 ? 2 : 8;
    for (int i = 0; i < size_bytes; ++i) size = (i == 0 ? 0 : size << 8U) + byte();
    const std::string mask = read(4);
    std::string payload = read(size);
    for (std::size_t i = 0; i < size; ++i) payload[i] = static_cast<char>(payload[i] ^ mask[i % 4]);
    return {kind, payload};
  }

  /// The next message. It answers the pings that come before.
  nlohmann::json receive() {
    for (;;) {
      const auto [kind, payload] = read_frame();
      if (kind == Frame::text) return nlohmann::json::parse(payload);
      if (kind == Frame::ping) write(frame(payload, Frame::pong));
    }
  }

  nlohmann::json ask(const std::string& text) {
    write(frame(text));
    return receive();
  }

  /// Greets a caller that has its WebSocket, starts a game, and returns whether a tick is answered.
  bool gets_a_turn_played() {
    return ask(captured("ServerHandshake"))["type"] == "BotHandshake" &&
           ask(captured("GameStartedEventForBot"))["type"] == "BotReady" &&
           ask(captured("TickEventForBot"))["type"] == "BotIntent";
  }

 private:
  int listener_ = -1;
  std::string port_;
  std::unique_ptr<BIO, void (*)(BIO*)> stream_{nullptr, BIO_free_all};
};

}  // namespace epicycle
