// A WebSocket server that a test drives byte by byte, to do what a proper server never would.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/websocket/detail/hybi13.hpp>

#ifdef EPICYCLE_TLS
#include <openssl/ssl.h>

#include "api/client/certificate.hpp"
#endif

#include "support/captured.hpp"
#include "support/programs.hpp"

namespace epicycle {

/// A Frame is the first byte of a WebSocket frame, which gives its kind.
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

/// A RawServer holds its port from the start, but refuses connections until `listen` or `accept`.
class RawServer {
 public:
  explicit RawServer(const char* address = "127.0.0.1", const std::string& wanted_port = "0") {
    os::prepare_streams();
    const Tcp::endpoint place(boost::asio::ip::make_address(address),
                              static_cast<std::uint16_t>(std::stoi(wanted_port)));
    Error error;
    if (listener_.open(place.protocol(), error) || listener_.bind(place, error)) return;
    port_ = std::to_string(listener_.local_endpoint().port());
  }

  /// Returns the port, or an empty string if the address could not be bound.
  [[nodiscard]] const std::string& port() const { return port_; }

  void listen() { listener_.listen(1); }

  /// Accepts the next connection, and only then closes the previous one.
  void accept() {
    listen();
    Tcp::socket caller(io_);
    listener_.async_accept(caller, [](Error) {});
    await("nobody called");
    hang_up();
    socket_ = std::move(caller);
    socket_.set_option(Tcp::no_delay(true));
  }

  void hang_up() {
    transfer_ = nullptr;
    socket_ = Tcp::socket(io_);
  }

#ifdef EPICYCLE_TLS
  /// Does the TLS handshake. Returns the host name that the client asked for, or nothing on
  /// failure.
  std::optional<std::string> start_tls(const Certificate& certificate) {
    const std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    SSL_CTX_use_certificate_chain_file(context.get(), certificate.file().c_str());
    SSL_CTX_use_PrivateKey_file(context.get(), certificate.file().c_str(), SSL_FILETYPE_PEM);
    const std::shared_ptr<SSL> session(SSL_new(context.get()), SSL_free);
    socket_.native_non_blocking(false);
    const timeval limit{patience.count(), 0};
    setsockopt(socket_.native_handle(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    SSL_set_fd(session.get(), socket_.native_handle());
    if (SSL_accept(session.get()) != 1) return std::nullopt;
    transfer_ = [session](std::string& bytes, bool is_writing) {
      const auto size = static_cast<int>(bytes.size());
      return std::max(0, is_writing ? SSL_write(session.get(), bytes.data(), size)
                                    : SSL_read(session.get(), bytes.data(), size));
    };
    const char* name = SSL_get_servername(session.get(), TLSEXT_NAMETYPE_host_name);
    return name == nullptr ? "" : name;
  }
#endif

  std::string read_request() {
    std::string request;
    while (!request.ends_with("\r\n\r\n")) request += read(1);
    return request;
  }

  /// Accepts the client's request for a WebSocket, and returns the request.
  std::string upgrade() {
    std::string request = read_request();
    const std::string field = "Sec-WebSocket-Key: ";
    boost::beast::websocket::detail::sec_ws_accept_type proof;
    boost::beast::websocket::detail::make_sec_ws_accept(
        proof, request.substr(request.find(field) + field.size(), 24));
    write(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Accept: " +
        std::string(proof.begin(), proof.end()) + "\r\n\r\n");
    return request;
  }

  /// Sends `bytes`. On loopback, a few kilobytes that are written together arrive together.
  void write(std::string bytes) {
    for (std::size_t count = 1; count > 0 && !bytes.empty(); bytes.erase(0, count)) {
      Error ignored;
      count =
          transfer_ ? transfer_(bytes, true) : socket_.send(boost::asio::buffer(bytes), 0, ignored);
    }
  }

  /// Reads exactly `size` bytes, and throws if the client closes the connection first.
  std::string read(std::size_t size) {
    std::string bytes;
    while (bytes.size() < size) {
      std::string rest(size - bytes.size(), '\0');
      std::size_t count = 0;
      if (transfer_) {
        count = transfer_(rest, false);
      } else {
        socket_.async_receive(boost::asio::buffer(rest),
                              [&](Error, std::size_t got) { count = got; });
        await("the caller fell silent");
      }
      if (count == 0) throw std::runtime_error("the caller hung up");
      bytes.append(rest, 0, count);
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

  /// Returns the next text message, and answers any pings that come before it.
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

  /// Sends the server's handshake, starts a game, and returns whether the client answers a tick.
  bool gets_a_turn_played() {
    return ask(captured("ServerHandshake"))["type"] == "BotHandshake" &&
           ask(captured("GameStartedEventForBot"))["type"] == "BotReady" &&
           ask(captured("TickEventForBot"))["type"] == "BotIntent";
  }

 private:
  using Tcp = boost::asio::ip::tcp;
  using Error = boost::system::error_code;

  /// Runs the pending operation, and throws `fault` if it takes too long. Asio's blocking calls
  /// have no timeout.
  void await(const char* fault) {
    io_.restart();
    io_.run_for(patience);
    if (io_.stopped()) return;
    listener_.close();
    socket_.close();
    io_.run();
    throw std::runtime_error(fault);
  }

  boost::asio::io_context io_;
  Tcp::acceptor listener_{io_};
  Tcp::socket socket_{io_};
  std::string port_;
  /// While TLS is in use, this function reads or writes through it, and returns the number of
  /// bytes.
  std::function<std::size_t(std::string& bytes, bool is_writing)> transfer_;
};

}  // namespace epicycle
