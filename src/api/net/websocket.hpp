// The one WebSocket, under both the client and the arena. Beast is slow to compile, and does so
// anew for each type of handler, so it stays behind this header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <boost/asio/basic_stream_socket.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace epicycle::net {

#ifdef EPICYCLE_TLS
inline constexpr bool has_tls = true;
#else
inline constexpr bool has_tls = false;
#endif

using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
using ErrorCode = boost::system::error_code;
/// Called from the io_context when an operation has ended, with the bytes that it moved.
using Completion = std::function<void(ErrorCode, std::size_t)>;

inline constexpr std::uint16_t normal_close = 1000;
inline constexpr std::uint16_t policy_violation = 1008;

/// Asynchronous, over a socket that its owner connects. Whatever an operation is given must last
/// until it has ended. Pings are answered while a read is pending. Messages have no limit.
class WebSocket {
 public:
  /// `on_control` hears of each ping, pong and frame that arrives.
  WebSocket(boost::asio::io_context& io, std::function<void(bool is_pong)> on_control);
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket();

  Socket& socket();

  /// Sends everything from now on through TLS. It fails unless the server's certificate is trusted
  /// and names `host`.
  void start_tls(const std::string& host, Completion done);
  /// The handshake of a client, and that of a server.
  void request(const std::string& authority, const std::string& path, Completion done);
  void accept(Completion done);

  /// Adds the next piece of a message to `message`, which stops growing once it is past `limit`.
  void read_some(std::string& message, std::size_t limit, Completion done);
  [[nodiscard]] bool is_message_done() const;

  void write(std::string_view text, Completion done);
  void ping(Completion done);
  void close(std::uint16_t code, std::string_view reason, Completion done);

  [[nodiscard]] bool is_open() const;
  /// What the peer said frame with; 0 and empty if it has not.
  [[nodiscard]] std::uint16_t close_code() const;
  [[nodiscard]] std::string_view close_reason() const;

  /// The HTTP status if `error` is that a server declined the request; else 0.
  [[nodiscard]] unsigned refusal_status(ErrorCode error) const;
  /// Why the server's certificate was refused; empty if it was not.
  [[nodiscard]] std::string certificate_fault() const;
  [[nodiscard]] static bool is_tls_error(ErrorCode error);
  [[nodiscard]] static bool is_hang_up(ErrorCode error);

 private:
  struct Beast;
  std::unique_ptr<Beast> beast_;
};

/// Handlers can only be moved, and std::function copies.
template <class Handler>
Completion completion_of(Handler&& handler) {
  const auto shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
  return [shared](ErrorCode error, std::size_t size) { (*shared)(error, size); };
}

}  // namespace epicycle::net
