// Converts between a tick's Events, which are grouped by kind, and the single list that the server
// sends.
#pragma once

#include "api/protocol/fields.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::protocol {

/// Returns the events in `list`, grouped by kind. Unknown kinds are ignored. Throws
/// MalformedMessage.
Events read_events(const std::vector<Reader>& list);

/// Returns the events of `tick` as the JSON list that the server would send to the bot `receiver`.
Json write_events(const Tick& tick, BotId receiver);

}  // namespace epicycle::protocol
