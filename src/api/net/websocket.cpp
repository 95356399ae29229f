#include "api/net/websocket.hpp"

#include <array>
#include <utility>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "api/net/transport.hpp"

namespace epicycle::net {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

/// Messages are read and written in pieces of this size, which holds any ordinary message whole.
constexpr std::size_t piece_bytes = std::size_t{32} << 10;

/// WithoutSize adapts a Completion to the operations that report no number of bytes.
struct WithoutSize {
  void operator()(ErrorCode error) const { done(error, 0); }
  Completion done;
};

}  // namespace

struct WebSocket::Beast {
  explicit Beast(boost::asio::io_context& io) : stream(io) {}

  websocket::stream<Transport, /*deflateSupported=*/false> stream;
  boost::beast::flat_buffer request_bytes;
  http::request<http::empty_body> request;
  websocket::response_type response;
  std::array<char, piece_bytes> piece{};
};

WebSocket::WebSocket(boost::asio::io_context& io, std::function<void(bool)> on_control)
    : beast_(std::make_unique<Beast>(io)) {
  auto& stream = beast_->stream;
  stream.control_callback([notify = std::move(on_control)](websocket::frame_type type, auto) {
    notify(type == websocket::frame_type::pong);
  });
  // Beast's own limit is off, since it would close the connection where we only drop the message.
  stream.read_message_max(0);
  stream.write_buffer_bytes(piece_bytes);
  stream.auto_fragment(false);
}

WebSocket::~WebSocket() = default;

Socket& WebSocket::socket() { return beast_->stream.next_layer().next_layer(); }

void WebSocket::start_tls(const std::string& host, Completion done) {
  beast_->stream.next_layer().start_tls(host, std::move(done));
}

void WebSocket::request(const std::string& authority, const std::string& path, Completion done) {
  beast_->stream.async_handshake(beast_->response, authority, path, WithoutSize{std::move(done)});
}

void WebSocket::accept(Completion done) {
  Completion respond = [this, done = std::move(done)](ErrorCode error, std::size_t) {
    if (error) return done(error, 0);
    beast_->stream.async_accept(beast_->request, WithoutSize{done});
  };
  http::async_read(beast_->stream.next_layer(), beast_->request_bytes, beast_->request,
                   std::move(respond));
}

std::string WebSocket::request_header(const char* name) const {
  const auto value = beast_->request[name];
  return {value.data(), value.size()};
}

void WebSocket::read_some(std::string& message, std::size_t limit, Completion done) {
  beast_->stream.async_read_some(
      boost::asio::buffer(beast_->piece),
      [this, &message, limit, done = std::move(done)](ErrorCode error, std::size_t size) {
        if (message.size() <= limit) message.append(beast_->piece.data(), size);
        done(error, size);
      });
}

bool WebSocket::is_message_done() const { return beast_->stream.is_message_done(); }

void WebSocket::write(std::string_view text, Completion done) {
  beast_->stream.async_write(boost::asio::buffer(text), std::move(done));
}

void WebSocket::ping(Completion done) {
  beast_->stream.async_ping({}, WithoutSize{std::move(done)});
}

void WebSocket::close(std::uint16_t code, std::string_view reason, Completion done) {
  websocket::close_reason frame(code);
  frame.reason.assign(reason.data(), reason.size());
  beast_->stream.async_close(frame, WithoutSize{std::move(done)});
}

bool WebSocket::is_open() const { return beast_->stream.is_open(); }
std::uint16_t WebSocket::close_code() const { return beast_->stream.reason().code; }

std::string_view WebSocket::close_reason() const {
  const auto& reason = beast_->stream.reason().reason;
  return {reason.data(), reason.size()};
}

unsigned WebSocket::refusal_status(ErrorCode error) const {
  return error == websocket::error::upgrade_declined ? beast_->response.result_int() : 0;
}

std::string WebSocket::certificate_fault() const {
  return beast_->stream.next_layer().certificate_fault();
}

bool WebSocket::is_tls_error(ErrorCode error) { return Transport::is_tls_error(error); }

bool WebSocket::is_hang_up(ErrorCode error) {
  return error == websocket::error::closed || error == boost::asio::error::eof;
}

}  // namespace epicycle::net
