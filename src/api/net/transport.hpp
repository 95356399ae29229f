// The byte stream under the WebSocket.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include <boost/beast/websocket/teardown.hpp>
#include <boost/container/static_vector.hpp>

#include "api/net/websocket.hpp"

namespace epicycle::net {

/// Transport is one stream type for TCP with or without TLS. It erases the types of buffers and
/// handlers, of which Beast has dozens, because Asio's and OpenSSL's operations are slow to compile
/// for each of them.
class Transport {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
  using executor_type = Executor;

  explicit Transport(boost::asio::io_context& io);
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  ~Transport();

  /// Does the TLS handshake with `host`. All later reads and writes go through TLS.
  void start_tls(const std::string& host, Completion done);

  /// Returns why the server's certificate was refused, or an empty string if it was not.
  [[nodiscard]] std::string certificate_fault() const;
  [[nodiscard]] static bool is_tls_error(ErrorCode error);

  executor_type get_executor() noexcept { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read_some(list_of<boost::asio::mutable_buffer>(buffers),
              completion_of(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write_some(list_of<boost::asio::const_buffer>(buffers),
               completion_of(std::forward<Handler>(handler)));
  }

  /// Beast calls this once the close frames have been exchanged. They already mark the end of the
  /// data, so TLS's own shutdown is skipped.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, Transport& transport,
                             Handler&& handler) {
    transport.tear_down(role,
                        completion_of([done = std::forward<Handler>(handler)](
                                          ErrorCode error, std::size_t) mutable { done(error); }));
  }

 private:
  class Tls;
  /// A BufferList holds the first buffers of a sequence. Leaving out the rest is safe, since a
  /// `read_some` or `write_some` may always stop early.
  template <class Buffer>
  using BufferList = boost::container::static_vector<Buffer, 32>;

  template <class Buffer>
  static BufferList<Buffer> list_of(const auto& buffers) {
    BufferList<Buffer> pieces;
    for (auto at = boost::asio::buffer_sequence_begin(buffers);
         at != boost::asio::buffer_sequence_end(buffers) && pieces.size() < pieces.capacity();
         ++at) {
      pieces.push_back(*at);
    }
    return pieces;
  }

  void read_some(const BufferList<boost::asio::mutable_buffer>& pieces, Completion done);
  void write_some(const BufferList<boost::asio::const_buffer>& pieces, Completion done);
  void tear_down(boost::beast::role_type role, Completion done);

  Socket socket_;
  std::unique_ptr<Tls> tls_;
};

}  // namespace epicycle::net
