// The errors of a hosted bot, each with how often it came and when it first did.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace epicycle::arena {

/// A turn of a battle. The turn is 0 before a round's first, and the round is 0 before the first
/// round or if it is not known.
struct BattleTime {
  int round = 0;
  int turn = 0;

  friend auto operator<=>(const BattleTime&, const BattleTime&) = default;
};

struct BotError {
  /// The kinds of error, from the gravest on. A `failure` ends the bot's part in a battle. An
  /// `output` is the first line of error output in which no exception was recognised.
  enum class Kind { failure, exception, output };

  Kind kind = Kind::exception;
  /// One line. That of a failure follows the bot's name, as in `left the battle (exit code 1)`.
  std::string text{};
  std::int64_t count = 1;
  BattleTime first{};

  /// Returns whether two errors are the same but for the numbers in them, such as an index or
  /// an address.
  [[nodiscard]] bool is_like(const BotError& other) const;
};

/// The name of each `BotError::Kind` in JSON.
inline constexpr std::array error_kind_names{"failure", "exception", "output"};

/// A list holds at most this many different errors of each kind.
inline constexpr std::ptrdiff_t most_errors_of_a_kind = 10;

/// Adds an error's count to that of its like in `errors`, or else appends it if there is room.
/// `Error` is `BotError`, or derives from it.
template <class Error>
void count_error(std::vector<Error>& errors, const Error& error) {
  const auto like =
      std::ranges::find_if(errors, [&](const Error& known) { return known.is_like(error); });
  if (like != errors.end()) {
    like->count += error.count;
  } else if (std::ranges::count(errors, error.kind, &Error::kind) < most_errors_of_a_kind) {
    errors.push_back(error);
  }
}

}  // namespace epicycle::arena
