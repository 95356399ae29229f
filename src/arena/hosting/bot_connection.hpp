#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "api/protocol/codec.hpp"
#include "arena/hosting/boot.hpp"
#include "arena/hosting/socket.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena::hosting {

/// A bot's process, and the connection that it makes to a port of its own. Nothing that the bot
/// does makes it throw: faults go into the bot's conduct.
class BotConnection {
 public:
  /// Starts the bot, and does not wait for it.
  BotConnection(const LaunchSpec& spec, std::size_t member, const HostOptions& host_options);

  /// Waits for the bot to connect, shakes hands, and returns who it says it is.
  std::optional<Identity> join(const Server& server);

  /// Tells the bot of a game, and waits for it to get ready.
  void invite(std::string_view game_started);

  WebSocket& socket() { return socket_; }
  BootedBot& bot() { return bot_; }

  /// Whether nothing more can be expected of it.
  [[nodiscard]] bool is_over() const { return host_options_.stop || socket_.has_closed(); }

  /// When the last message was received, before any time went on decoding it.
  [[nodiscard]] Clock::time_point heard_at() const { return heard_at_; }

  /// The next intent that comes by `deadline`, merged into `earlier`.
  std::optional<Intent> next_intent(Clock::time_point deadline,
                                    const Intent& earlier = protocol::server_defaults);

 private:
  /// Messages of other kinds are dropped.
  template <class Message>
  std::optional<Message> receive(Clock::time_point deadline, const Intent& earlier);
  template <class Message>
  std::optional<Message> expect(std::string_view what);

  const HostOptions& host_options_;
  Listener listener_;
  WebSocket socket_;
  BootedBot bot_;
  Clock::time_point heard_at_;
};

}  // namespace epicycle::arena::hosting
