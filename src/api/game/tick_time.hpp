#pragma once

#include <compare>
#include <cstdint>

namespace epicycle {

/// When a tick is from.
struct TickTime {
  /// How many turns the server's threads may put a tick out of order.
  static constexpr int max_overtaking_turns = 3;

  int round = 0;
  int turn = 0;

  auto operator<=>(const TickTime&) const = default;

  /// Whether a tick from `later` can have overtaken this one.
  [[nodiscard]] bool is_just_before(TickTime later) const {
    const std::int64_t rounds = std::int64_t{later.round} - round;
    const std::int64_t turns = std::int64_t{later.turn} - (rounds == 0 ? turn : 0);
    return (rounds == 0 || rounds == 1) && turns > 0 && turns <= max_overtaking_turns;
  }
};

}  // namespace epicycle
