// Blocking WebSockets on loopback, with timeouts. Each belongs to one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace epicycle::arena::hosting {

using Clock = std::chrono::steady_clock;

/// It answers pings even while nobody calls it. Once it has closed, for whatever reason, it sends
/// nothing and waits for nothing.
class WebSocket {
 public:
  /// One that is not connected yet.
  WebSocket();
  WebSocket(WebSocket&& other) noexcept;
  WebSocket& operator=(WebSocket&& other) noexcept;
  ~WebSocket();

  /// Begins to connect to `port` on 127.0.0.1; `receive` carries on with that.
  static WebSocket connect(std::uint16_t port);

  [[nodiscard]] bool has_closed() const;

  void send(std::string_view text);

  /// The next message, unless the timeout passes or the socket closes first.
  std::optional<std::string> receive(Clock::duration timeout);

  /// Whether a ping is answered in time. Messages that arrive meanwhile are kept.
  bool ping(Clock::duration timeout);

  [[nodiscard]] bool has_answered_all_pings() const;

  /// Says goodbye with a close code, by default the normal one, and waits briefly for the peer's.
  void close(std::uint16_t code = 1000, std::string_view reason = {});

  /// The code with which the peer said goodbye; 0 if it has not.
  [[nodiscard]] std::uint16_t close_code() const;

 private:
  friend class Listener;
  class Stream;
  std::unique_ptr<Stream> stream_;
};

/// A port of its own on 127.0.0.1.
class Listener {
 public:
  Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] std::string url() const;
  [[nodiscard]] int file_descriptor() const;

  /// The next client to complete a WebSocket handshake, if one calls within the timeout.
  std::optional<WebSocket> accept(Clock::duration timeout);

 private:
  struct Port;
  std::unique_ptr<Port> port_;
};

}  // namespace epicycle::arena::hosting
