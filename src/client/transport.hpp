#pragma once

#include <optional>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace epicycle::client {

/// TCP, with or without TLS, as one stream type: Beast's WebSocket is slow to compile twice.
class Transport {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;
  using Tls = boost::asio::ssl::stream<Socket&>;

  explicit Transport(boost::asio::io_context& io) : socket_(io) {}
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  /// Sends everything from now on through the stream that it returns. That stream's handshake
  /// fails unless the server's certificate is trusted and names `host`.
  Tls& use_tls(const std::string& host);

  /// Why the server's certificate was refused; empty if it was not.
  [[nodiscard]] std::string certificate_fault();

  executor_type get_executor() noexcept { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_read_some(buffers, std::forward<Handler>(handler));
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_write_some(buffers, std::forward<Handler>(handler));
    socket_.async_write_some(buffers, std::forward<Handler>(handler));
  }

  /// Beast calls this once close frames have been exchanged. They mark the end, so TLS need not.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, Transport& transport,
                             Handler&& handler) {
    boost::beast::websocket::async_teardown(role, transport.socket_,
                                            std::forward<Handler>(handler));
  }

 private:
  Socket socket_;
  std::optional<Tls> tls_;
};

}  // namespace epicycle::client
