// The events in a tick.
#pragma once

#include "api/protocol/fields.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::protocol {

Events read_events(const std::vector<Reader>& list);

/// The events of `tick`, as the bot `receiver` gets them.
Json write_events(const Tick& tick, BotId receiver);

}  // namespace epicycle::protocol
