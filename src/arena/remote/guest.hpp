#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "arena/remote/boot.hpp"
#include "arena/remote/socket.hpp"
#include "protocol/messages.hpp"

namespace epicycle::arena::remote {

/// A bot's process, and the connection that it makes to a port of its own.
class Guest {
 public:
  /// Starts the bot, and does not wait for it.
  Guest(const Entrant& entrant, std::size_t member, const std::atomic<bool>& stop);

  /// Waits for the bot to connect, shakes hands, and returns who it says it is.
  Identity join(Scoring scoring);

  WebSocket& socket() { return socket_; }
  [[nodiscard]] const Process& process() const { return process_.process(); }

  /// When the last message was received, before any time went on decoding it.
  [[nodiscard]] Clock::time_point heard_at() const { return heard_at_; }

  /// The next message of this kind; others are dropped. Nothing once the timeout has passed or the
  /// battle is stopped. Fails if the bot has gone or sends nonsense.
  template <class Message>
  std::optional<Message> receive(Clock::duration timeout) {
    const auto deadline = Clock::now() + timeout;
    while (auto message = next_message(deadline)) {
      if (auto* wanted = std::get_if<Message>(&*message)) return std::move(*wanted);
      if (Clock::now() > deadline + look_up_interval) break;
    }
    return std::nullopt;
  }

  /// Like `receive`, but a bot that lets the timeout pass fails, for not having sent `what`.
  template <class Message>
  Message expect(std::string_view what, std::chrono::seconds timeout) {
    if (auto message = receive<Message>(timeout)) return std::move(*message);
    give_up(what, timeout);
    return {};
  }

 private:
  std::optional<protocol::BotMessage> next_message(Clock::time_point deadline);
  /// Fails, unless the battle is being stopped anyway.
  void give_up(std::string_view what, std::chrono::seconds timeout);

  const std::atomic<bool>& stop_;
  Listener listener_;
  WebSocket socket_;
  NamedProcess process_;
  Clock::time_point heard_at_;
};

}  // namespace epicycle::arena::remote
