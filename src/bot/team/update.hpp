// What one teammate tells the others on each turn.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bot/tracking/route.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// How every update of this version begins.
extern const std::string_view update_opening;

struct TeamUpdate {
  BotId sender = 0;
  /// Of the sender's tick, this carries where it is, its bullets, scans, hits and collisions.
  Tick tick{};
  /// Its plan, which begins on the tick's turn.
  Route route{};
};

/// A JSON string that holds a version and a list of whole numbers. Long lists of events are cut, so
/// it is always under the 4096 bytes that every server takes.
std::string encode_update(const TeamUpdate& update);

/// Nothing if `text` is not a whole update of this version. It does not say who sent it.
std::optional<TeamUpdate> decode_update(std::string_view text);

}  // namespace epicycle
