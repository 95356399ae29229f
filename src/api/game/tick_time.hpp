// Compares the times of ticks, which can arrive out of order.
#pragma once

#include <compare>
#include <cstdint>

namespace epicycle {

/// A TickTime is the round and turn of a tick.
struct TickTime {
  /// The server sends from several threads, so a tick can arrive up to this many turns late.
  static constexpr int max_overtaking_turns = 3;

  int round = 0;
  int turn = 0;

  auto operator<=>(const TickTime&) const = default;

  /// Returns whether this time is so shortly before `later` that its tick could have arrived
  /// second.
  [[nodiscard]] bool is_just_before(TickTime later) const {
    const std::int64_t rounds = std::int64_t{later.round} - round;
    const std::int64_t turns = std::int64_t{later.turn} - (rounds == 0 ? turn : 0);
    return (rounds == 0 || rounds == 1) && turns > 0 && turns <= max_overtaking_turns;
  }
};

}  // namespace epicycle
