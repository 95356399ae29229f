// Converts between a tick's Events, which are grouped by kind, and the single list that the server
// sends.
#pragma once

#include <functional>

#include "api/protocol/fields.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::protocol {

/// Returns the events in `list`, grouped by kind. Unknown kinds are ignored. Throws
/// MalformedMessage.
Events read_events(const std::vector<Reader>& list);

/// Adds the events of `turn` to the open list of `out`, as the server would send them to the bot
/// `receiver`. `add_to_shot` may write further members of each BulletFiredEvent.
void write_events(
    Writer& out, const Events& events, int turn, BotId receiver,
    const std::function<void()>& add_to_shot = [] {});

}  // namespace epicycle::protocol
