#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/console.hpp"
#include "client/game_log.hpp"
#include "epicycle/client.hpp"
#include "protocol/messages.hpp"

namespace epicycle::client {

/// A bot's side of the conversation with one server: text in, text out, and no socket.
class Session {
 public:
  using Reply = std::optional<std::string>;

  Session(Bot& bot, const ClientOptions& options) : bot_(bot), options_(options) {}

  /// Takes in one message, and returns the reply that it calls for, if any.
  Reply answer(std::string_view text);

  /// Words of the server's, made fit for a log: one line, and without our secret.
  [[nodiscard]] std::string printable(std::string_view text) const;

 private:
  Reply handle(const protocol::ServerHandshake& handshake);
  Reply handle(const Game& game);
  Reply handle(const Tick& tick);
  Reply handle(const protocol::SkippedTurn& skipped);
  Reply handle(const protocol::RoundEnded& ended);
  Reply handle(const protocol::GameEnded& ended);
  Reply handle(const protocol::GameAborted& aborted);
  // Ticks tell when a round begins, and this message can overtake them.
  static Reply handle(const protocol::RoundStarted& /*started*/) { return {}; }
  static Reply handle(const protocol::Unknown& /*unknown*/) { return {}; }

  Bot& bot_;
  const ClientOptions& options_;
  /// Empty between games.
  std::optional<GameLog> game_;
  Console console_;
};

}  // namespace epicycle::client
