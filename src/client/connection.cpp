#include "client/connection.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/session.hpp"
#include "client/transport.hpp"
#include "protocol/codec.hpp"

namespace epicycle::client {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using boost::system::system_error;
using std::chrono::milliseconds;

template <class T = void>
using Task = asio::awaitable<T, Transport::executor_type>;
constexpr asio::use_awaitable_t<Transport::executor_type> use_task;

/// An address that swallows packets holds up the host's next one for this long.
constexpr milliseconds knock_timeout{5000};
constexpr milliseconds goodbye_timeout{250};
/// A real message passes in one piece.
constexpr std::size_t piece_bytes = std::size_t{32} << 10;

class Connection {
 public:
  Connection(asio::io_context& io, const Url& url, Bot& bot, const ClientOptions& options)
      : io_(io), url_(url), timeout_(options.timeout), session_(bot, options) {
    socket_.control_callback([this](websocket::frame_type, boost::beast::string_view) { hear(); });
    socket_.read_message_max(0);  // At its limit Beast would hang up; we only drop the message.
    socket_.write_buffer_bytes(piece_bytes);
    socket_.auto_fragment(false);
  }

  Ending run(const bool& stopped) {
    asio::co_spawn(io_, listen(), [this](const std::exception_ptr& error) {
      end_ = error;
      watch_.cancel();
      close_socket();
    });
    // Beast and TLS hide what they have buffered. Only when no handler is ready do we know that
    // all messages are in, so that the reply answers the newest; and that none refers to us.
    while (!end_ && !stopped) {
      io_.run_one();
      while (!stopped && io_.poll_one() > 0) continue;
      if (!end_ && !stopped) send_reply();
    }
    if (stopped) {
      say_goodbye();
      return {};
    }
    try {
      std::rethrow_exception(end_);
    } catch (const system_error& error) {
      throw_if_refused(error.code());
      return {session_.has_joined(), describe(error.code())};
    }
  }

 private:
  /// Ends only by throwing. Beast answers pings while a read is pending.
  Task<> listen() {
    co_await knock();
    set_deadline(timeout_);
    if (url_.uses_tls) {
      co_await socket_.next_layer().use_tls(url_.host).async_handshake(Transport::Tls::client,
                                                                       use_task);
    }
    const std::string authority = url_.authority();
    co_await socket_.async_handshake(response_, authority, url_.path, use_task);
    spdlog::debug("Connected to {}", authority);

    for (boost::beast::flat_buffer message;;) {
      const std::size_t size =
          co_await socket_.async_read_some(message.prepare(piece_bytes), use_task);
      // Of a message that is too long we keep just enough for the session to see that it is.
      if (message.size() <= protocol::max_message_bytes) message.commit(size);
      if (!socket_.is_message_done()) continue;
      session_.take({static_cast<const char*>(message.data().data()), message.size()});
      message.clear();
      hear();
    }
  }

  /// Connects to the first of the host's addresses that lets us.
  Task<> knock() {
    const std::vector<tcp::endpoint> addresses = co_await look_up();
    error_code failure = asio::error::host_not_found;
    for (const tcp::endpoint& address : addresses) {
      close_socket();
      set_deadline(std::min(timeout_, knock_timeout));
      try {
        co_await tcp_socket().async_connect(address, use_task);
        tcp_socket().set_option(tcp::no_delay(true));
        co_return;
      } catch (const system_error& error) {
        // The last address is often of a family that this machine lacks, which tells nothing.
        if (&address == addresses.data()) failure = error.code();
      }
    }
    throw system_error(failure);
  }

  Task<std::vector<tcp::endpoint>> look_up() {
    std::vector<tcp::endpoint> addresses;
    // Many machines give this name only one of its addresses, and the server may have the other.
    if (url_.host == "localhost") {
      const auto port = static_cast<asio::ip::port_type>(std::stoi(url_.port));
      addresses.emplace_back(asio::ip::address_v4::loopback(), port);
      addresses.emplace_back(asio::ip::address_v6::loopback(), port);
    } else {
      // The default flags hide IPv6 loopback on a machine that has no other IPv6 address.
      tcp::resolver resolver(io_);
      const auto found = co_await resolver.async_resolve(url_.host, url_.port,
                                                         tcp::resolver::numeric_service, use_task);
      addresses.assign(found.begin(), found.end());
    }
    co_return addresses;
  }

  /// Hangs up once a server has not greeted us for `time`, or has been silent that long though it
  /// was pinged. Beast's own idle timeout would cost each turn two system calls.
  void set_deadline(milliseconds time) {
    is_overdue_ = false;
    silent_quarters_ = 0;
    watch(std::chrono::microseconds(time) / 4);
  }

  void watch(std::chrono::microseconds quarter) {
    watch_.expires_after(quarter);
    watch_.async_wait([this, quarter, expiry = watch_.expiry()](error_code) {
      if (end_ || expiry != watch_.expiry()) return;
      is_overdue_ = ++silent_quarters_ == 4;
      if (is_overdue_) return close_socket();
      if (silent_quarters_ == 2 && socket_.is_open() && !std::exchange(is_pinging_, true)) {
        socket_.async_ping({}, [this](error_code) { is_pinging_ = false; });
      }
      watch(quarter);
    });
  }

  /// Pongs keep a paused game alive, but do not make up for a greeting.
  void hear() {
    if (session_.has_joined()) silent_quarters_ = 0;
  }

  /// A write that fails needs no handling: the pending read fails too.
  void send_reply() {
    if (is_sending_) return;
    std::optional<std::string> reply = session_.next_reply();
    if (!reply) return;
    outgoing_ = std::move(*reply);
    is_sending_ = true;
    socket_.async_write(asio::buffer(outgoing_),
                        [this](error_code, std::size_t) { is_sending_ = false; });
  }

  void say_goodbye() {
    if (end_ || !socket_.is_open()) return;
    socket_.async_close(websocket::close_code::normal, [](error_code) {});
    const auto deadline = std::chrono::steady_clock::now() + goodbye_timeout;
    while (!end_ && io_.run_one_until(deadline) > 0) continue;
  }

  void throw_if_refused(error_code error) {
    const auto refuse = [this](const std::string& how) {
      throw ClientError(ClientError::Cause::rejected,
                        fmt::format("The server at {} {}", url_.authority(), how));
    };
    if (const std::string fault = socket_.next_layer().certificate_fault(); !fault.empty()) {
      refuse("has a certificate that fails the check (" + fault +
             "); SSL_CERT_FILE names the certificates to trust");
    }
    if (error.category() == asio::error::get_ssl_category() && !session_.has_joined()) {
      refuse("refused TLS (" + error.message() + "); check the port, or try ws://");
    }
    // A proxy answers with 5xx while the server behind it is down.
    if (error == websocket::error::upgrade_declined && response_.result_int() < 500) {
      refuse(fmt::format("refused a WebSocket (HTTP status {}); check the scheme, port and path",
                         response_.result_int()));
    }
    if (socket_.reason().code == websocket::close_code::policy_error) {
      refuse("rejected us (" + close_reason() +
             "); give one of its bot secrets, which the GUI keeps in server.properties");
    }
  }

  [[nodiscard]] std::string describe(error_code error) const {
    if (is_overdue_) return "it does not answer";
    if (error == websocket::error::upgrade_declined) {
      return fmt::format("HTTP status {}", response_.result_int());
    }
    const std::string reason = close_reason();
    if (!reason.empty()) return "it closed the connection (" + reason + ")";
    if (error == websocket::error::closed || error == asio::error::eof ||
        error == asio::ssl::error::stream_truncated) {
      return "it closed the connection";
    }
    return error.message();
  }

  [[nodiscard]] std::string close_reason() const {
    const auto& reason = socket_.reason().reason;
    return session_.printable({reason.data(), reason.size()});
  }

  Transport::Socket& tcp_socket() { return socket_.next_layer().next_layer(); }
  void close_socket() { boost::beast::close_socket(tcp_socket()); }

  asio::io_context& io_;
  const Url& url_;
  milliseconds timeout_;
  Session session_;
  websocket::stream<Transport, /*deflateSupported=*/false> socket_{io_};
  websocket::response_type response_;
  asio::steady_timer watch_{io_};
  int silent_quarters_ = 0;
  bool is_pinging_ = false;
  bool is_overdue_ = false;
  std::string outgoing_;
  bool is_sending_ = false;
  std::exception_ptr end_;
};

}  // namespace

Ending connect_and_play(asio::io_context& io, const bool& stopped, const Url& url, Bot& bot,
                        const ClientOptions& options) {
  return Connection(io, url, bot, options).run(stopped);
}

}  // namespace epicycle::client
