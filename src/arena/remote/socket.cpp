#include "arena/remote/socket.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/codec.hpp"

namespace epicycle::arena::remote {
namespace {

namespace asio = boost::asio;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

/// For a peer that has stopped reading, or that connects and then says nothing.
constexpr std::chrono::seconds stall_timeout{10};
constexpr std::chrono::milliseconds goodbye_timeout{500};
constexpr std::chrono::seconds idle_interval{1};

}  // namespace

/// Asio's blocking calls have no timeout, so we start asynchronous ones and wait for their effect.
struct EventLoop {
  bool run_until(const std::function<bool()>& done, Clock::duration timeout) {
    if (done()) return true;
    const auto deadline = Clock::now() + timeout;
    io.restart();
    // A timer is finer than the whole milliseconds of `run_for`.
    alarm.expires_at(deadline);
    alarm.async_wait([](error_code) {});
    while (!done() && Clock::now() < deadline) io.run_one();
    while (!done() && io.poll_one() > 0) continue;
    return done();
  }

  asio::io_context io{1};
  asio::steady_timer alarm{io};
};

class WebSocket::Stream {
 public:
  Stream() {
    socket.read_message_max(protocol::max_message_bytes);
    socket.auto_fragment(false);
    socket.control_callback([this](websocket::frame_type type, boost::beast::string_view) {
      if (type == websocket::frame_type::pong) ++pongs;
    });
  }

  /// Ends a handshake. From then on a read is always pending, which also answers pings.
  void open(error_code error) {
    read_next(error);
    if (closed) return;
    socket.next_layer().set_option(tcp::no_delay(true));
    opened = true;
    keeper_ = std::jthread([this](const std::stop_token& stop) { keep_alive(stop); });
  }

  /// Returns whether `done` came true before the timeout, and before the socket closed.
  bool wait(const std::function<bool()>& done, Clock::duration timeout) {
    loop.run_until([&] { return closed || done(); }, timeout);
    return done();
  }

  /// Starts a write of any kind and waits for it. If it stalls, the socket closes.
  template <class Start>
  void write(Start start, Clock::duration timeout) {
    if (closed || !opened) return;
    writing_ = true;
    start([this](error_code, auto...) { writing_ = false; });
    if (loop.run_until([this] { return !writing_; }, timeout)) return;
    closed = true;
    socket.next_layer().close();
    // The write refers to the caller's text until it has been cancelled.
    loop.run_until([this] { return !writing_; }, stall_timeout);
  }

  /// Guards all the rest against the keeper.
  std::mutex mutex;
  EventLoop loop;
  websocket::stream<tcp::socket, /*deflateSupported=*/false> socket{loop.io};
  std::deque<std::string> inbox;
  int pongs = 0;
  bool opened = false;
  bool closed = false;

 private:
  // Nobody talks to a dead bot until the round is over, and the Python API hangs up when a ping
  // of its own goes unanswered for 20 s.
  void keep_alive(const std::stop_token& stop) {
    std::condition_variable_any sleep;
    std::unique_lock lock(mutex);
    while (!sleep.wait_for(lock, stop, idle_interval, [&] { return stop.stop_requested(); })) {
      wait([] { return false; }, {});
    }
  }

  void read_next(error_code error) {
    closed = closed || error.failed();
    if (closed) return;
    buffer_.clear();
    socket.async_read(buffer_, [this](error_code read_error, std::size_t) {
      if (!read_error) inbox.push_back(boost::beast::buffers_to_string(buffer_.data()));
      read_next(read_error);
    });
  }

  boost::beast::flat_buffer buffer_;
  bool writing_ = false;
  std::jthread keeper_;
};

WebSocket::WebSocket() : stream_(std::make_unique<Stream>()) {}
WebSocket::WebSocket(WebSocket&& other) noexcept = default;
WebSocket& WebSocket::operator=(WebSocket&& other) noexcept = default;
WebSocket::~WebSocket() = default;

WebSocket WebSocket::connect(std::uint16_t port) {
  WebSocket client;
  Stream* stream = client.stream_.get();
  stream->socket.next_layer().connect({asio::ip::address_v4::loopback(), port});
  stream->socket.async_handshake("127.0.0.1:" + std::to_string(port), "/",
                                 [stream](error_code error) { stream->open(error); });
  return client;
}

bool WebSocket::has_closed() const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->closed;
}

std::uint16_t WebSocket::close_code() const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->socket.reason().code;
}

void WebSocket::send(std::string_view text) {
  const std::scoped_lock lock(stream_->mutex);
  stream_->write([&](auto done) { stream_->socket.async_write(asio::buffer(text), done); },
                 stall_timeout);
}

std::optional<std::string> WebSocket::receive(Clock::duration timeout) {
  const std::scoped_lock lock(stream_->mutex);
  auto& inbox = stream_->inbox;
  if (!stream_->wait([&] { return !inbox.empty(); }, timeout)) return std::nullopt;
  std::string text = std::move(inbox.front());
  inbox.pop_front();
  return text;
}

bool WebSocket::ping(Clock::duration timeout) {
  const std::scoped_lock lock(stream_->mutex);
  const int earlier = stream_->pongs;
  stream_->write([&](auto done) { stream_->socket.async_ping({}, done); }, stall_timeout);
  return stream_->wait([&] { return stream_->pongs > earlier; }, timeout);
}

void WebSocket::close(std::uint16_t code, std::string_view reason) {
  const std::scoped_lock lock(stream_->mutex);
  websocket::close_reason goodbye(code);
  goodbye.reason.assign(reason.data(), reason.size());
  stream_->write([&](auto done) { stream_->socket.async_close(goodbye, done); }, goodbye_timeout);
  stream_->closed = true;
}

struct Listener::Port {
  EventLoop loop;
  tcp::acceptor acceptor{loop.io, {asio::ip::address_v4::loopback(), 0}, /*reuse_addr=*/false};
};

Listener::Listener() : port_(std::make_unique<Port>()) {}
Listener::~Listener() = default;

std::uint16_t Listener::port() const { return port_->acceptor.local_endpoint().port(); }
std::string Listener::url() const { return "ws://127.0.0.1:" + std::to_string(port()); }
int Listener::file_descriptor() const { return port_->acceptor.native_handle(); }

std::optional<WebSocket> Listener::accept(Clock::duration timeout) {
  WebSocket server;
  WebSocket::Stream* stream = server.stream_.get();
  std::optional<error_code> outcome;
  port_->acceptor.async_accept(stream->socket.next_layer(),
                               [&outcome](error_code error) { outcome = error; });
  const auto has_outcome = [&] { return outcome.has_value(); };
  if (!port_->loop.run_until(has_outcome, timeout)) port_->acceptor.cancel();
  port_->loop.run_until(has_outcome, stall_timeout);
  if (outcome.value().failed()) return std::nullopt;

  const std::scoped_lock lock(stream->mutex);
  stream->socket.async_accept([stream](error_code error) { stream->open(error); });
  if (!stream->wait([&] { return stream->opened; }, stall_timeout)) return std::nullopt;
  return server;
}

}  // namespace epicycle::arena::remote
