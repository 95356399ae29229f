// The server's end of the connection to one hosted bot: the handshake, the start of a game, and the
// bot's intents.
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

/// A bot's process, and the WebSocket that it opens to a port reserved for it. Nothing that the bot
/// does causes an exception: failures are recorded in the bot's `RunStatus`.
class BotConnection {
 public:
  /// Starts the bot, and does not wait for it.
  BotConnection(const LaunchSpec& spec, std::size_t member, const HostOptions& host_options);

  /// Waits for the bot to connect and exchanges handshakes. Returns the bot's identity, or nothing
  /// if it failed to join.
  std::optional<Identity> join(const Server& server);

  /// Sends the bot the message that a game starts, and waits for it to get ready.
  void invite(std::string_view game_started);

  /// Returns whether the bot may sleep through a tick until `wake_up` is called.
  [[nodiscard]] bool may_oversleep() const { return may_oversleep_; }

  /// Makes a bot on the official TypeScript API look at the messages that it has received. That API
  /// goes to sleep for 500 ms after each intent, and misses the signal to wake if the next tick
  /// arrives a moment too soon. Any further message signals again. We send one of an unknown type,
  /// which changes nothing in the bot and only calls `onConnectionError`. Other APIs would
  /// disconnect, so call this only if `may_oversleep`.
  void wake_up();

  /// Returns whether the bot is known to answer each tick at most once, and a round's last never.
  [[nodiscard]] bool sends_no_extra_intents() const { return sends_no_extra_intents_; }

  WebSocket& socket() { return socket_; }
  BootedBot& bot() { return bot_; }

  /// Returns whether no more messages will be read, because the socket has closed or the user has
  /// stopped the battle.
  [[nodiscard]] bool is_over() const { return host_options_.stop || socket_.has_closed(); }

  /// Returns when the last message arrived, before any time was spent on decoding it.
  [[nodiscard]] Clock::time_point heard_at() const { return heard_at_; }

  /// Returns the next intent that arrives by `deadline`, if any does. Members that it leaves out
  /// keep their values from `earlier`.
  std::optional<Intent> next_intent(Clock::time_point deadline,
                                    const Intent& earlier = protocol::server_defaults);

 private:
  /// Returns the next message of this type that arrives by `deadline`, and drops those of other
  /// types.
  template <class Message>
  std::optional<Message> receive(Clock::time_point deadline, const Intent& earlier);
  template <class Message>
  std::optional<Message> expect(std::string_view what);

  const HostOptions& host_options_;
  Listener listener_;
  WebSocket socket_;
  BootedBot bot_;
  Clock::time_point heard_at_;
  bool may_oversleep_ = false;
  bool sends_no_extra_intents_ = false;
};

}  // namespace epicycle::arena::hosting
