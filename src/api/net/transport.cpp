#include "api/net/transport.hpp"

#ifdef EPICYCLE_TLS
#include "api/net/tls.hpp"
#endif

namespace epicycle::net {

Transport::Transport(boost::asio::io_context& io) : socket_(io) {}

#ifdef EPICYCLE_TLS

class Transport::Tls : public boost::asio::ssl::stream<Socket&> {
  using stream::stream;
};

void Transport::start_tls(const std::string& host, Completion done) {
  // A local context is enough: the stream shares ownership of OpenSSL's part of it, and no callback
  // is set on Asio's part.
  boost::asio::ssl::context context = tls_context();
  tls_ = std::make_unique<Tls>(socket_, context);
  expect_host(tls_->native_handle(), host);
  tls_->async_handshake(Tls::client, [done = std::move(done)](ErrorCode error) { done(error, 0); });
}

std::string Transport::certificate_fault() const {
  const long verdict = tls_ ? SSL_get_verify_result(tls_->native_handle()) : X509_V_OK;
  return verdict == X509_V_OK ? "" : X509_verify_cert_error_string(verdict);
}

bool Transport::is_tls_error(ErrorCode error) {
  return error.category() == boost::asio::error::get_ssl_category();
}

void Transport::read_some(const BufferList<boost::asio::mutable_buffer>& pieces, Completion done) {
  if (!tls_) return socket_.async_read_some(pieces, std::move(done));
  tls_->async_read_some(pieces, [done = std::move(done)](ErrorCode error, std::size_t size) {
    const bool is_cut_off = error == boost::asio::ssl::error::stream_truncated;
    done(is_cut_off ? boost::asio::error::eof : error, size);
  });
}

void Transport::write_some(const BufferList<boost::asio::const_buffer>& pieces, Completion done) {
  if (!tls_) return socket_.async_write_some(pieces, std::move(done));
  tls_->async_write_some(pieces, std::move(done));
}

#else

class Transport::Tls {};

void Transport::start_tls(const std::string& /*host*/, Completion /*done*/) {
  throw boost::system::system_error(boost::asio::error::operation_not_supported);
}

std::string Transport::certificate_fault() const { return ""; }
bool Transport::is_tls_error(ErrorCode /*error*/) { return false; }

void Transport::read_some(const BufferList<boost::asio::mutable_buffer>& pieces, Completion done) {
  socket_.async_read_some(pieces, std::move(done));
}

void Transport::write_some(const BufferList<boost::asio::const_buffer>& pieces, Completion done) {
  socket_.async_write_some(pieces, std::move(done));
}

#endif

Transport::~Transport() = default;

void Transport::tear_down(boost::beast::role_type role, Completion done) {
  boost::beast::websocket::async_teardown(
      role, socket_, [done = std::move(done)](ErrorCode error) { done(error, 0); });
}

}  // namespace epicycle::net
