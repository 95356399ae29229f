#pragma once

#include <cstddef>
#include <string>

#include "epicycle/intent.hpp"

namespace epicycle::client {

/// A bot's console text, on its way from any intent to the next one that is sent.
class Console {
 public:
  /// For each of the two streams. Beyond it the oldest lines go.
  static constexpr std::size_t max_bytes = std::size_t{64} << 10;

  void take_from(const Intent& intent);
  /// Replaces the intent's text with all that waits.
  void hand_to(Intent& intent);

 private:
  std::string out_;
  std::string err_;
};

}  // namespace epicycle::client
