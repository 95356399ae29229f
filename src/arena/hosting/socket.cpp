#include "arena/hosting/socket.hpp"

#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "api/net/websocket.hpp"
#include "api/protocol/codec.hpp"

namespace epicycle::arena::hosting {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// How long we wait for a peer that has stopped reading, or that connects and then sends nothing.
constexpr std::chrono::seconds stall_timeout{10};
constexpr std::chrono::milliseconds goodbye_timeout{500};
constexpr std::chrono::seconds idle_interval{1};

}  // namespace

/// Runs asynchronous operations until a condition holds. We use it in place of Asio's blocking
/// calls, which have no timeout.
struct EventLoop {
  bool run_until(const std::function<bool()>& done, Clock::duration timeout) {
    if (done()) return true;
    const auto deadline = Clock::now() + timeout;
    io.restart();
    // A timer is used because `run_for` waits only for whole milliseconds.
    if (timeout > Clock::duration{}) {
      alarm.expires_at(deadline);
      alarm.async_wait([](error_code) {});
      while (!done() && Clock::now() < deadline) io.run_one();
    }
    while (!done() && io.poll_one() > 0) continue;
    return done();
  }

  asio::io_context io{1};
  asio::steady_timer alarm{io};
};

class WebSocket::Stream {
 public:
  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() {
    stop_.set_value();
    if (keeper_.joinable()) keeper_.join();
  }

  /// Completes the WebSocket handshake, and starts the thread that answers pings.
  void open(error_code error) {
    closed = closed || error.failed();
    if (closed) return;
    socket.socket().set_option(tcp::no_delay(true));
    opened = true;
    keeper_ = std::thread([this] { keep_alive(); });
  }

  /// Reads until `done` is true, the timeout passes or the socket closes, and returns `done()`.
  bool wait(const std::function<bool()>& done, Clock::duration timeout) {
    const auto is_over = [&] {
      if (closed || done()) return true;
      read_on();
      return false;
    };
    loop.run_until(is_over, timeout);
    return done();
  }

  /// Starts a write of any kind and waits for it. If it stalls, the socket closes.
  void write(const std::function<void(net::Completion)>& start, Clock::duration timeout) {
    if (closed || !opened) return;
    read_on();
    writing_ = true;
    start([this](error_code, std::size_t) { writing_ = false; });
    if (loop.run_until([this] { return !writing_; }, timeout)) return;
    closed = true;
    socket.socket().close();
    // The write refers to the caller's text until it has been cancelled.
    loop.run_until([this] { return !writing_; }, stall_timeout);
  }

  /// Guards all other members, which the thread that answers pings also uses.
  std::mutex mutex;
  EventLoop loop;
  net::WebSocket socket{loop.io, [this](bool is_pong) { pongs += is_pong ? 1 : 0; }};
  std::deque<std::string> inbox;
  int pings = 0;
  int pongs = 0;
  bool opened = false;
  bool closed = false;

 private:
  // Answers pings in the background. The battle does not talk to a dead bot until the round is
  // over, and the Python API disconnects when a ping of its own goes unanswered for 20 s.
  void keep_alive() {
    while (stopped_.wait_for(idle_interval) == std::future_status::timeout) {
      const std::scoped_lock lock(mutex);
      wait([] { return false; }, {});
    }
  }

  // Starts a read, which also answers pings. Reads start only on demand, so that none is pending
  // once a message has been received: a bot joins on a thread that then ends, and Wine cancels the
  // reads of such a thread.
  void read_on() {
    if (!opened || std::exchange(reading_, true)) return;
    socket.read_some(message_, protocol::max_message_bytes, [this](error_code error, std::size_t) {
      reading_ = false;
      closed = closed || error.failed();
      if (!error && socket.is_message_done()) inbox.push_back(std::exchange(message_, {}));
    });
  }

  std::string message_;
  bool reading_ = false;
  bool writing_ = false;
  std::promise<void> stop_;
  std::future<void> stopped_ = stop_.get_future();
  std::thread keeper_;
};

WebSocket::WebSocket() : stream_(std::make_unique<Stream>()) {}
WebSocket::WebSocket(WebSocket&& other) noexcept = default;
WebSocket& WebSocket::operator=(WebSocket&& other) noexcept = default;
WebSocket::~WebSocket() = default;

WebSocket WebSocket::connect(std::uint16_t port) {
  WebSocket client;
  Stream* stream = client.stream_.get();
  stream->socket.socket().connect({asio::ip::address_v4::loopback(), port});
  stream->socket.request("127.0.0.1:" + std::to_string(port), "/",
                         [stream](error_code error, std::size_t) { stream->open(error); });
  return client;
}

bool WebSocket::has_closed() const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->closed;
}

std::uint16_t WebSocket::close_code() const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->socket.close_code();
}

std::string WebSocket::request_header(const char* name) const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->socket.request_header(name);
}

void WebSocket::send(std::string_view text) {
  const std::scoped_lock lock(stream_->mutex);
  stream_->write([&](auto done) { stream_->socket.write(text, std::move(done)); }, stall_timeout);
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
  if (!stream_->opened) return false;
  const int earlier = stream_->pongs;
  ++stream_->pings;
  stream_->write([&](auto done) { stream_->socket.ping(std::move(done)); }, stall_timeout);
  return stream_->wait([&] { return stream_->pongs > earlier; }, timeout);
}

bool WebSocket::has_answered_all_pings() const {
  const std::scoped_lock lock(stream_->mutex);
  return stream_->pongs >= stream_->pings;
}

void WebSocket::close(std::uint16_t code, std::string_view reason) {
  const std::scoped_lock lock(stream_->mutex);
  stream_->write([&](auto done) { stream_->socket.close(code, reason, std::move(done)); },
                 goodbye_timeout);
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
int Listener::file_descriptor() const { return static_cast<int>(port_->acceptor.native_handle()); }

std::optional<WebSocket> Listener::accept(Clock::duration timeout) {
  WebSocket server;
  WebSocket::Stream* stream = server.stream_.get();
  std::optional<error_code> outcome;
  port_->acceptor.async_accept(stream->socket.socket(),
                               [&outcome](error_code error) { outcome = error; });
  const auto has_outcome = [&] { return outcome.has_value(); };
  if (!port_->loop.run_until(has_outcome, timeout)) port_->acceptor.cancel();
  port_->loop.run_until(has_outcome, stall_timeout);
  if (outcome.value().failed()) return std::nullopt;

  const std::scoped_lock lock(stream->mutex);
  stream->socket.accept([stream](error_code error, std::size_t) { stream->open(error); });
  if (!stream->wait([&] { return stream->opened; }, stall_timeout)) return std::nullopt;
  return server;
}

}  // namespace epicycle::arena::hosting
