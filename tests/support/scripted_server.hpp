// A stand-in for the game server, for tests of the client.
#pragma once

#include <string>

#include "arena/hosting/socket.hpp"
#include "support/captured.hpp"
#include "support/programs.hpp"

namespace epicycle {

/// A server on a loopback port that says only what a test tells it to.
class ScriptedServer {
 public:
  [[nodiscard]] std::string url() const { return listener_.url(); }
  arena::hosting::WebSocket& socket() { return socket_; }

  /// Waits for a bot, greets it, and returns its handshake.
  nlohmann::json greet() {
    socket_ = listener_.accept(patience).value();
    return ask(captured("ServerHandshake"));
  }

  /// Sends a message, and returns the next one from the bot.
  nlohmann::json ask(const std::string& text) {
    socket_.send(text);
    return nlohmann::json::parse(socket_.receive(patience).value());
  }

  /// Sends a message, and returns whether the bot has nothing to say once it has read it.
  bool is_met_with_silence(const std::string& text) {
    socket_.send(text);
    // The bot replies once it has read all there is, which may be after the first pong.
    return socket_.ping(patience) && socket_.ping(patience) && !socket_.receive({});
  }

 private:
  arena::hosting::Listener listener_;
  arena::hosting::WebSocket socket_;
};

}  // namespace epicycle
