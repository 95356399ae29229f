// An update is what one teammate tells the others on each turn. This is its format, and its way to
// and from a team message.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bot/tracking/route.hpp"

namespace epicycle {

/// Every update of this version begins with this text.
extern const std::string_view update_opening;

struct TeamUpdate {
  BotId sender = 0;
  /// Only a part of the sender's tick is sent: its own state, and its bullets, scans, hits and
  /// collisions.
  Tick tick{};
  /// Where the sender plans to drive, from the tick's turn on.
  Route route{};
};

/// Returns a JSON string that holds a version and a list of whole numbers. Long lists of events are
/// cut, so it is always under the 4096 bytes that every server takes.
std::string encode_update(const TeamUpdate& update);

/// Returns the update without its sender, or nothing if `text` is not a whole update of this
/// version.
std::optional<TeamUpdate> decode_update(std::string_view text);

/// Returns the update as a message to all teammates. If one of them may be somebody else's bot,
/// `Recipients` has to readdress it.
TeamMessage update_message(const TeamUpdate& update);

/// Returns the tick's updates that are from a teammate, fresh and plausible, the oldest first.
std::vector<TeamUpdate> updates_in(const Game& game, const Tick& tick);

}  // namespace epicycle
