// A bot's mistakes that a server would punish or pass over in silence, caught before they are sent.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"

namespace epicycle::protocol {

struct Fault {
  /// The same for every fault of a kind, and short enough for a WebSocket's goodbye.
  std::string_view kind{};
  std::string detail{};
  /// What is sent instead.
  std::string_view remedy{};

  /// One line for the bot's author.
  [[nodiscard]] std::string text() const;
};
using Faults = std::vector<Fault>;

/// The remedy where nothing can stand in.
inline constexpr std::string_view not_sent = "it is not sent";

/// Stands for a blank type on the wire.
inline constexpr std::string_view no_message_type = "epicycle.Untyped";

// Each of these makes its argument safe to send, and returns what was wrong with it.

Faults mend(Intent& intent, const Game& game);
Faults mend(std::vector<TeamMessage>& messages, const Game& game);
Faults mend(Colors& colors);
/// Without its colours, which go with the intents.
Faults mend(Identity& identity);

}  // namespace epicycle::protocol
