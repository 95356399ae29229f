// The limits that each version of the server puts on team messages.
#pragma once

#include <cstddef>

namespace epicycle {

/// MessageLimits say how many team messages, and how large, a server takes from one bot on one
/// turn.
struct MessageLimits {
  std::size_t count = 5;
  /// The greatest length of one message's text. A server on which `are_policed` is false counts it
  /// in characters, not in bytes.
  std::size_t bytes_each = 4096;
  /// The greatest length of all of a turn's messages together.
  std::size_t bytes_in_all = count * bytes_each;
  /// If this is true, a bad message closes its sender's connection. Otherwise it is only dropped.
  bool are_policed = false;
};

/// Returns the limits of a server with this `behaviorVersion`. Server 1.4 introduced both version 2
/// and higher limits.
constexpr MessageLimits message_limits(int behavior_version) {
  if (behavior_version < 2) return {};
  return {64, std::size_t{48} << 10, std::size_t{256} << 10, true};
}

}  // namespace epicycle
