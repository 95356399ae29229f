// The WebSocket that both the client and the arena use. It wraps Boost.Beast, which is slow to
// compile and is compiled again for each type of handler, so that no other folder includes Beast.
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
/// The io_context calls a Completion when an operation has ended, with its error and the number of
/// bytes that it transferred.
using Completion = std::function<void(ErrorCode, std::size_t)>;

/// The WebSocket close code for an orderly end.
inline constexpr std::uint16_t normal_close = 1000;
/// The WebSocket close code with which a server rejects a bot, as for a wrong secret.
inline constexpr std::uint16_t policy_violation = 1008;

/// WebSocket is an asynchronous WebSocket over a TCP socket that its owner connects. The arguments
/// of an operation must stay alive until it has ended. Pings are answered while a read is pending.
class WebSocket {
 public:
  /// Makes an unconnected WebSocket. `on_control` is called for each ping, pong and close frame
  /// that arrives.
  WebSocket(boost::asio::io_context& io, std::function<void(bool is_pong)> on_control);
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket();

  Socket& socket();

  /// Does the TLS handshake, after which everything goes through TLS. It fails unless the server's
  /// certificate is trusted and names `host`.
  void start_tls(const std::string& host, Completion done);
  /// Does the client's side of the WebSocket handshake.
  void request(const std::string& authority, const std::string& path, Completion done);
  /// Does the server's side of the WebSocket handshake.
  void accept(Completion done);
  /// Returns a header of the request that `accept` has read, or an empty string if it has none.
  [[nodiscard]] std::string request_header(const char* name) const;

  /// Appends the next piece of a message to `message`. Once that is longer than `limit`, further
  /// pieces are read and discarded.
  void read_some(std::string& message, std::size_t limit, Completion done);
  /// Returns whether the last piece that was read completed its message.
  [[nodiscard]] bool is_message_done() const;

  void write(std::string_view text, Completion done);
  void ping(Completion done);
  void close(std::uint16_t code, std::string_view reason, Completion done);

  [[nodiscard]] bool is_open() const;
  /// Returns the code in the peer's close frame, or 0 if none has arrived.
  [[nodiscard]] std::uint16_t close_code() const;
  /// Returns the reason in the peer's close frame, which is empty if none has arrived.
  [[nodiscard]] std::string_view close_reason() const;

  /// Returns the HTTP status with which a server refused the handshake, or 0 if `error` is
  /// something else.
  [[nodiscard]] unsigned refusal_status(ErrorCode error) const;
  /// Returns why the server's certificate was refused, or an empty string if it was not.
  [[nodiscard]] std::string certificate_fault() const;
  [[nodiscard]] static bool is_tls_error(ErrorCode error);
  /// Returns whether `error` means that the peer closed the connection.
  [[nodiscard]] static bool is_hang_up(ErrorCode error);

 private:
  struct Beast;
  std::unique_ptr<Beast> beast_;
};

/// Wraps one of Asio's handlers as a Completion. The handler is held by a shared pointer, since it
/// can only be moved and std::function must be able to copy it.
template <class Handler>
Completion completion_of(Handler&& handler) {
  const auto shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler));
  return [shared](ErrorCode error, std::size_t size) { (*shared)(error, size); };
}

}  // namespace epicycle::net
