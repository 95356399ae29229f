// Blocking WebSockets on the loopback interface, with timeouts, for talking to hosted bots and to
// the official server. Only one thread at a time may use each object.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace epicycle::arena::hosting {

using Clock = std::chrono::steady_clock;

/// One end of a WebSocket. A background thread answers pings even while no method is being called.
/// Once the socket has closed, for whatever reason, calls send nothing and return at once.
class WebSocket {
 public:
  /// Makes a socket that is not connected.
  WebSocket();
  WebSocket(WebSocket&& other) noexcept;
  WebSocket& operator=(WebSocket&& other) noexcept;
  ~WebSocket();

  /// Begins to connect to `port` on 127.0.0.1. The handshake is completed during `receive`.
  static WebSocket connect(std::uint16_t port);

  [[nodiscard]] bool has_closed() const;

  /// Returns a header of an accepted client's request, or an empty string if it sent none.
  [[nodiscard]] std::string request_header(const char* name) const;

  void send(std::string_view text);

  /// Returns the next message, or nothing if the timeout passes or the socket closes first.
  std::optional<std::string> receive(Clock::duration timeout);

  /// Sends a ping, and returns whether it was answered in time. Messages that arrive meanwhile are
  /// kept for `receive`.
  bool ping(Clock::duration timeout);

  [[nodiscard]] bool has_answered_all_pings() const;

  /// Sends a close frame, by default with the code for a normal closure, and waits briefly for the
  /// peer's.
  void close(std::uint16_t code = 1000, std::string_view reason = {});

  /// Returns the code of the peer's close frame, or 0 if it has sent none.
  [[nodiscard]] std::uint16_t close_code() const;

 private:
  friend class Listener;
  class Stream;
  std::unique_ptr<Stream> stream_;
};

/// A listening socket on a free port of 127.0.0.1.
class Listener {
 public:
  Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] std::string url() const;
  [[nodiscard]] int file_descriptor() const;

  /// Returns the next client to complete a WebSocket handshake, or nothing if none connects within
  /// the timeout.
  std::optional<WebSocket> accept(Clock::duration timeout);

 private:
  struct Port;
  std::unique_ptr<Port> port_;
};

}  // namespace epicycle::arena::hosting
