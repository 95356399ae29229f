// Converts the messages between a bot and a server to and from JSON text. Unknown fields and events
// are ignored.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "api/protocol/messages.hpp"

namespace epicycle::protocol {

/// A longer message is refused as malformed. A real tick has a few kilobytes.
inline constexpr std::size_t max_message_bytes = std::size_t{4} << 20;
/// A message that nests deeper is refused as malformed. A real tick nests four deep.
inline constexpr int max_message_depth = 64;
/// A message with more values is refused as malformed. A real tick has a few hundred.
inline constexpr std::size_t max_message_values = 100'000;
/// A list or object with more members is refused as malformed. Real ones have a few dozen.
inline constexpr std::size_t max_list_length = 4096;

/// Decoding throws MalformedMessage for text that is not a valid message. `what()` names the fault,
/// and never quotes the message, which could hold a secret.
class MalformedMessage : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

// A bot uses the following functions.

/// Decodes a message from a server. Throws MalformedMessage.
ServerMessage decode_server_message(std::string_view text);
std::string encode(const BotHandshake& handshake);
std::string encode(BotReady ready);
/// Encodes an intent with every order in it, since the server resets any that is left out. Empty
/// strings are left out. A number that is not finite becomes 0, and a byte that is not UTF-8
/// becomes U+FFFD.
std::string encode(const Intent& intent, const Colors& colors);

// The arena uses the following when it acts as a server.

/// The orders that the official server assumes where an intent leaves them out.
extern const Intent server_defaults;

/// Returns colours that are all empty, so that an intent sets none of them.
inline Colors no_colors() { return {"", "", "", "", "", "", ""}; }

/// Decodes a message from a bot. An intent takes the orders that it leaves out from `earlier`,
/// since the server merges the intents of one turn. The colours that it leaves out are empty.
/// Throws MalformedMessage.
BotMessage decode_bot_message(std::string_view text, const Intent& earlier = server_defaults);
std::string encode(const ServerHandshake& handshake);
std::string encode(const Game& game);
std::string encode(const RoundStarted& started);
std::string encode(const Tick& tick, BotId receiver);
std::string encode(const SkippedTurn& skipped);
std::string encode(const RoundEnded& ended);
std::string encode(const GameEnded& ended);

}  // namespace epicycle::protocol
