// JSON text to messages and back. Unknown fields and events are ignored.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "api/protocol/messages.hpp"

namespace epicycle::protocol {

/// Real ticks have a few kilobytes, a few hundred values and lists of dozens, and nest four deep.
inline constexpr std::size_t max_message_bytes = std::size_t{4} << 20;
inline constexpr int max_message_depth = 64;
inline constexpr std::size_t max_message_values = 100'000;
/// The members of one list or object.
inline constexpr std::size_t max_list_length = 4096;

/// `what()` names the fault, and never quotes the message, which could hold a secret.
class MalformedMessage : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

// A bot's side.

/// Throws MalformedMessage.
ServerMessage decode_server_message(std::string_view text);
std::string encode(const BotHandshake& handshake);
std::string encode(BotReady ready);
/// Has every order, since the server resets those left out; empty texts are left out. A number that
/// is not finite becomes 0, and a byte that is not UTF-8 becomes U+FFFD.
std::string encode(const Intent& intent, const Colors& colors);

// A server's side.

extern const Intent server_defaults;

inline Colors no_colors() { return {"", "", "", "", "", "", ""}; }

/// The orders that an intent leaves out are those of `earlier`: the server merges the intents of
/// one turn. The colours that it does not name are empty. Throws MalformedMessage.
BotMessage decode_bot_message(std::string_view text, const Intent& earlier = server_defaults);
std::string encode(const ServerHandshake& handshake);
std::string encode(const Game& game);
std::string encode(const RoundStarted& started);
std::string encode(const Tick& tick, BotId receiver);
std::string encode(const SkippedTurn& skipped);
std::string encode(const RoundEnded& ended);
std::string encode(const GameEnded& ended);

}  // namespace epicycle::protocol
