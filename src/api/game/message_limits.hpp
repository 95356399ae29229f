#pragma once

#include <cstddef>

namespace epicycle {

/// What a server takes in team messages from one bot on one turn.
struct MessageLimits {
  std::size_t count = 5;
  /// Of one text. A server that does not police them counts characters, and not bytes.
  std::size_t bytes_each = 4096;
  std::size_t bytes_in_all = count * bytes_each;
  /// Whether a bad message closes its sender's socket. If not, it is only dropped.
  bool are_policed = false;
};

/// Server 1.4 brought both the second `behaviorVersion` and new limits.
constexpr MessageLimits message_limits(int behavior_version) {
  if (behavior_version < 2) return {};
  return {64, std::size_t{48} << 10, std::size_t{256} << 10, true};
}

}  // namespace epicycle
