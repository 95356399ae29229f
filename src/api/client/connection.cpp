#include "api/client/connection.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <tuple>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "api/client/session.hpp"
#include "api/net/websocket.hpp"
#include "api/protocol/codec.hpp"

namespace epicycle::client {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using boost::system::system_error;
using std::chrono::milliseconds;

template <class T = void>
using Task = asio::awaitable<T, net::Executor>;
constexpr asio::use_awaitable_t<net::Executor> use_task;

/// An address that does not answer is given this long before the host's next address is tried.
constexpr milliseconds connect_timeout{5000};
/// The client waits this long for the server to answer its close frame.
constexpr milliseconds close_timeout{250};

/// Makes a WebSocket operation awaitable. `start` is given the completion handler, and begins the
/// operation. The `co_await` throws system_error if the operation fails.
Task<std::size_t> until_done(auto start) {
  return asio::async_initiate<decltype(use_task), void(error_code, std::size_t)>(
      [start](auto resume) { start(net::completion_of(std::move(resume))); }, use_task);
}

/// A Connection moves messages between a WebSocket and a Session, and times out a silent server.
class Connection {
 public:
  Connection(asio::io_context& io, const Url& url, Bot& bot, const ClientOptions& options)
      : io_(io), url_(url), timeout_(options.timeout), session_(bot, options) {}

  ConnectionEnd run(const bool& stopped) {
    asio::co_spawn(io_, connect_and_read(), [this](const std::exception_ptr& error) {
      end_cause_ = error;
      silence_timer_.cancel();
      close_socket();
    });
    // Beast and TLS do not tell what they have buffered, so every ready handler is run before the
    // reply. Only then is it certain that the reply answers the newest tick, and that no queued
    // handler will outlive this object.
    while (!end_cause_ && !stopped && !session_.is_leaving()) {
      io_.run_one();
      while (!stopped && io_.poll_one() > 0) continue;
      if (!end_cause_ && !stopped) send_reply();
    }
    if (stopped || session_.is_leaving()) {
      close_websocket();
      session_.end(stopped ? "we were stopped by a signal" : "we asked to leave");
      return {.has_bot_left = !stopped};
    }
    try {
      std::rethrow_exception(end_cause_);
    } catch (const system_error& error) {
      const std::string cause = describe(error.code());
      session_.end(cause);
      throw_if_refused(error.code());
      return {session_.has_joined(), cause, session_.is_leaving()};
    }
  }

 private:
  /// Connects, and then passes each message to the session. It ends only by throwing. Beast answers
  /// the server's pings while a read is pending.
  Task<> connect_and_read() {
    co_await connect();
    set_deadline(timeout_);
    if (url_.uses_tls)
      co_await until_done([&](auto done) { socket_.start_tls(url_.host, std::move(done)); });
    const std::string authority = url_.authority();
    co_await until_done([&](auto done) { socket_.request(authority, url_.path, std::move(done)); });
    spdlog::debug("Connected to {}", authority);

    for (std::string message;;) {
      // If a message is too long, just enough of it is kept for the session to see that.
      co_await until_done([&](auto done) {
        socket_.read_some(message, protocol::max_message_bytes, std::move(done));
      });
      if (!socket_.is_message_done()) continue;
      session_.take(message);
      message.clear();
      reset_silence();
    }
  }

  /// Connects to the first of the host's addresses that accepts.
  Task<> connect() {
    const std::vector<tcp::endpoint> addresses = co_await resolve();
    error_code failure = asio::error::host_not_found;
    for (const tcp::endpoint& address : addresses) {
      close_socket();
      set_deadline(std::min(timeout_, connect_timeout));
      try {
        co_await socket_.socket().async_connect(address, use_task);
        socket_.socket().set_option(tcp::no_delay(true));
        co_return;
      } catch (const system_error& error) {
        // The first address's error is reported. The last address is often of an IP version that
        // the machine lacks, and its error would tell the user nothing.
        if (&address == addresses.data()) failure = error.code();
      }
    }
    throw system_error(failure);
  }

  Task<std::vector<tcp::endpoint>> resolve() {
    std::vector<tcp::endpoint> addresses;
    // Many machines resolve `localhost` to only one of its two addresses, and the server may listen
    // on the other.
    if (url_.host == "localhost") {
      const auto port = static_cast<asio::ip::port_type>(std::stoi(url_.port));
      addresses.emplace_back(asio::ip::address_v4::loopback(), port);
      addresses.emplace_back(asio::ip::address_v6::loopback(), port);
    } else {
      // The resolver's default flags would hide IPv6 loopback on a machine that has no other IPv6
      // address.
      tcp::resolver resolver(io_);
      const auto found = co_await resolver.async_resolve(url_.host, url_.port,
                                                         tcp::resolver::numeric_service, use_task);
      addresses.assign(found.begin(), found.end());
    }
    co_return addresses;
  }

  /// Closes the socket if the server takes `time` to send its handshake, or is later silent for
  /// that long although it is pinged. Beast's own idle timeout would cost two system calls a turn.
  void set_deadline(milliseconds time) {
    has_timed_out_ = false;
    silent_quarters_ = 0;
    start_silence_timer(std::chrono::microseconds(time) / 4);
  }

  /// Counts the server's silence in quarters of the timeout. It pings after two, and closes the
  /// socket after four.
  void start_silence_timer(std::chrono::microseconds quarter) {
    silence_timer_.expires_after(quarter);
    silence_timer_.async_wait([this, quarter, expiry = silence_timer_.expiry()](error_code) {
      if (end_cause_ || expiry != silence_timer_.expiry()) return;
      has_timed_out_ = ++silent_quarters_ == 4;
      if (has_timed_out_) return close_socket();
      if (silent_quarters_ == 2 && socket_.is_open() && !std::exchange(is_pinging_, true)) {
        socket_.ping([this](error_code, std::size_t) { is_pinging_ = false; });
      }
      start_silence_timer(quarter);
    });
  }

  /// Notes that the server has sent something. That counts only after its handshake, so that pongs
  /// keep a paused game alive but do not keep us waiting on something that is no game server.
  void reset_silence() {
    if (session_.has_joined()) silent_quarters_ = 0;
  }

  /// Sends the session's next reply, if there is one. A failed write needs no handling, since the
  /// pending read fails too.
  void send_reply() {
    if (is_sending_) return;
    std::optional<std::string> reply = session_.next_reply();
    if (!reply) return;
    outgoing_ = std::move(*reply);
    is_sending_ = true;
    socket_.write(outgoing_, [this](error_code, std::size_t) { is_sending_ = false; });
    // Asio has tried the write at once, so the bytes have left unless the socket is full.
    session_.use_spare_time();
  }

  void close_websocket() {
    if (end_cause_ || !socket_.is_open()) return;
    socket_.close(net::normal_close, {}, [](error_code, std::size_t) {});
    const auto deadline = std::chrono::steady_clock::now() + close_timeout;
    while (!end_cause_ && io_.run_one_until(deadline) > 0) continue;
  }

  /// Throws ClientError if the connection ended for a reason that trying again would not cure.
  void throw_if_refused(error_code error) {
    const auto refuse = [this](const std::string& how) {
      throw ClientError(ClientError::Cause::rejected,
                        fmt::format("The server at {} {}", url_.authority(), how));
    };
    if (const std::string fault = socket_.certificate_fault(); !fault.empty()) {
      refuse("has a certificate that fails the check (" + fault +
             "); SSL_CERT_FILE names the certificates to trust");
    }
    if (net::WebSocket::is_tls_error(error) && !session_.has_joined()) {
      refuse("refused TLS (" + error.message() + "); check the port, or try ws://");
    }
    // A proxy answers with 5xx while the server behind it is down.
    if (const unsigned status = socket_.refusal_status(error); status != 0 && status < 500) {
      refuse(fmt::format("refused a WebSocket (HTTP status {}); check the scheme, port and path",
                         status));
    }
    if (socket_.close_code() == net::policy_violation) {
      const std::string reason = close_reason();
      const bool is_secret = boost::icontains(socket_.close_reason(), "secret");
      refuse(fmt::format(
          "rejected us ({}){}", reason.empty() ? "it gave no reason" : reason,
          is_secret ? "; give one of its bot secrets, which the GUI keeps in server.properties"
                    : ""));
    }
  }

  /// Returns why the connection ended, in words for the user.
  [[nodiscard]] std::string describe(error_code error) const {
    if (has_timed_out_) return "it does not answer";
    if (const unsigned status = socket_.refusal_status(error); status != 0) {
      return fmt::format("HTTP status {}", status);
    }
    const std::string reason = close_reason();
    if (!reason.empty()) return "it closed the connection (" + reason + ")";
    return net::WebSocket::is_hang_up(error) ? "it closed the connection" : error.message();
  }

  [[nodiscard]] std::string close_reason() const {
    return session_.printable(socket_.close_reason());
  }

  void close_socket() {
    error_code ignored;
    std::ignore = socket_.socket().close(ignored);
  }

  asio::io_context& io_;
  const Url& url_;
  milliseconds timeout_;
  Session session_;
  net::WebSocket socket_{io_, [this](bool /*is_pong*/) { reset_silence(); }};
  asio::steady_timer silence_timer_{io_};
  int silent_quarters_ = 0;
  bool is_pinging_ = false;
  bool has_timed_out_ = false;
  std::string outgoing_;
  bool is_sending_ = false;
  /// The exception that ended `connect_and_read`. It is null while the connection lasts.
  std::exception_ptr end_cause_;
};

}  // namespace

ConnectionEnd connect_and_play(asio::io_context& io, const bool& stopped, const Url& url, Bot& bot,
                               const ClientOptions& options) {
  return Connection(io, url, bot, options).run(stopped);
}

}  // namespace epicycle::client
