// Finds and repairs a bot's mistakes before they are sent. A server would ignore them without a
// word, close the connection, or stop the game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"

namespace epicycle::protocol {

/// A Fault is one mistake in an intent or an identity.
struct Fault {
  /// The kind of mistake. The text is the same for every fault of that kind, and is short enough to
  /// be the reason in a WebSocket close frame.
  std::string_view kind{};
  /// The particulars of this mistake, such as the value that was wrong.
  std::string detail{};
  /// What the client does about the mistake, in words for the bot's author.
  std::string_view remedy{};

  /// Returns the kind and the detail as one line for the bot's author.
  [[nodiscard]] std::string text() const;
};
using Faults = std::vector<Fault>;

/// This is the remedy for a value that has no safe replacement.
inline constexpr std::string_view not_sent = "it is not sent";

/// This type is sent in place of a team message's blank one. The client turns it back on arrival.
inline constexpr std::string_view no_message_type = "epicycle.Untyped";

/// Makes an intent safe to send in `game`, and returns what was wrong with it.
Faults mend(Intent& intent, const Game& game);
/// Drops the team messages that the server would refuse, fills in blank types, and returns what was
/// wrong.
Faults mend(std::vector<TeamMessage>& messages, const Game& game);
/// Clears each colour that is not hex, removes any opacity, and returns what was wrong.
Faults mend(Colors& colors);
/// Makes an identity safe to send, and returns what was wrong with it. Its colours are not checked
/// here, since they are sent with the intents.
Faults mend(Identity& identity);

}  // namespace epicycle::protocol
