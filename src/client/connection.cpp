// The client's socket: connect, pass messages to and from the session, and close.
#include <chrono>
#include <csignal>
#include <exception>
#include <utility>

#include <spdlog/spdlog.h>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/session.hpp"
#include "client/url.hpp"
#include "epicycle/client.hpp"
#include "protocol/codec.hpp"

namespace epicycle::client {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::use_awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using boost::system::system_error;
using Cause = ClientError::Cause;
using namespace std::chrono_literals;

constexpr auto retry_interval = 250ms;
constexpr auto close_timeout = 250ms;

// Beast pings a silent server halfway through the idle timeout, so a paused game is not a lost one.
const websocket::stream_base::timeout timeouts{
    .handshake_timeout = 30s, .idle_timeout = 120s, .keep_alive_pings = true};

class Connection {
 public:
  Connection(Bot& bot, const ClientOptions& options)
      : url_(parse_url(options.url)), session_(bot, options) {
    socket_.set_option(timeouts);
    socket_.read_message_max(protocol::max_message_bytes);
    socket_.auto_fragment(false);
  }

  void run() {
    asio::signal_set signals(io_, SIGINT, SIGTERM);
    signals.async_wait([this](error_code, int) { leave(); });
    asio::co_spawn(io_, play(), [this](const std::exception_ptr& error) {
      if (error && !leaving_) std::rethrow_exception(error);
    });
    io_.run();
  }

 private:
  /// Ends only by throwing. Beast answers pings while a read is pending.
  asio::awaitable<void> play() {
    co_await connect();
    try {
      for (boost::beast::flat_buffer buffer;; buffer.clear()) {
        co_await socket_.async_read(buffer, use_awaitable);
        const auto reply =
            session_.answer({static_cast<char*>(buffer.data().data()), buffer.size()});
        if (reply) co_await socket_.async_write(asio::buffer(*reply), use_awaitable);
      }
    } catch (const system_error& error) {
      throw explain(error.code());
    }
  }

  asio::awaitable<void> connect() {
    for (bool first_try = true;; first_try = false) {
      try {
        co_return co_await try_to_connect();
      } catch (const system_error& error) {
        if (error.code() == websocket::error::upgrade_declined) throw explain(error.code());
        if (first_try) {
          spdlog::info("Waiting for a server at {} ({})", url_.authority(), error.code().message());
        }
      }
      timer_.expires_after(retry_interval);
      co_await timer_.async_wait(use_awaitable);
    }
  }

  asio::awaitable<void> try_to_connect() {
    // The default flags hide IPv6 loopback on a machine that has no other IPv6 address.
    tcp::resolver resolver(io_);
    const auto addresses = co_await resolver.async_resolve(
        url_.host, url_.port, tcp::resolver::numeric_service, use_awaitable);
    co_await asio::async_connect(socket_.next_layer(), addresses, use_awaitable);
    socket_.next_layer().set_option(tcp::no_delay(true));
    const std::string authority = url_.authority();
    co_await socket_.async_handshake(authority, url_.path, use_awaitable);
    spdlog::debug("Connected to {}", authority);
  }

  /// Says goodbye, but does not wait long for a server that will not.
  void leave() {
    leaving_ = true;
    spdlog::info("Stopped by a signal");
    if (!socket_.is_open()) return io_.stop();
    socket_.async_close(websocket::close_code::normal, [this](error_code) { io_.stop(); });
    timer_.expires_after(close_timeout);
    timer_.async_wait([this](error_code) { io_.stop(); });
  }

  [[nodiscard]] ClientError explain(error_code error) const {
    const std::string server = "server at " + url_.authority();
    const websocket::close_reason& close = socket_.reason();
    const std::string reason = session_.printable({close.reason.data(), close.reason.size()});
    if (error == websocket::error::upgrade_declined) {
      return {Cause::rejected, "The " + server + " refused a WebSocket; check the port and path"};
    }
    if (close.code == websocket::close_code::policy_error) {
      return {Cause::rejected,
              fmt::format("The {} rejected us ({}); the secret must be one of its bot secrets",
                          server, reason)};
    }
    if (error == websocket::error::closed || error == asio::error::eof) {
      return {Cause::server_lost, fmt::format("Lost the {}: it closed the connection{}", server,
                                              reason.empty() ? "" : " (" + reason + ")")};
    }
    return {Cause::server_lost, fmt::format("Lost the {}: {}", server, error.message())};
  }

  Url url_;
  Session session_;
  asio::io_context io_{1};
  websocket::stream<tcp::socket, /*deflateSupported=*/false> socket_{io_};
  asio::steady_timer timer_{io_};
  bool leaving_ = false;
};

}  // namespace
}  // namespace epicycle::client

void epicycle::run_client(Bot& bot, const ClientOptions& options) {
  client::Connection(bot, options).run();
}
