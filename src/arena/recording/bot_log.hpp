// What the bots printed in one round, and the turns that they skipped.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arena/recording/decode.hpp"

namespace epicycle::arena {

struct LogEntry {
  /// An `error` is error output in which no exception was recognised. After a `cut`, one stream of
  /// the bot's output is left out for the rest of the round.
  enum class Kind { print, error, exception, skip, cut };

  BotId bot = 0;
  Kind kind = Kind::print;
  /// The same thing happened on each turn from `turn` to `last_turn`. These are the turns that the
  /// bot was answering, so each is one before the tick that reports it.
  int turn = 0;
  int last_turn = 0;
  /// The lines that were printed.
  std::string text{};
  /// The line that names the exception.
  std::string exception{};
};

class BotLog {
 public:
  /// A round keeps this much of each bot's standard output, and as much of its error output.
  static constexpr std::size_t most_entries = 2000;
  static constexpr std::size_t most_bytes = std::size_t{256} << 10;

  /// Adds what the tick of `turn` says of a bot, whose text must be fit to show. Returns about how
  /// many bytes that takes.
  std::size_t add(int turn, const protocol::observer::SeenBot& bot);

  /// Returns the entries in the order of their first turns.
  [[nodiscard]] const std::vector<LogEntry>& entries() const { return entries_; }

 private:
  /// A bot's standard output, its error output, or its skipped turns.
  struct Stream {
    /// The index in `entries_` of the stream's latest entry.
    std::optional<std::size_t> latest{};
    std::size_t entries = 0;
    std::size_t bytes = 0;
    bool is_cut = false;
  };

  std::size_t append(LogEntry entry);

  std::vector<LogEntry> entries_;
  std::map<std::pair<BotId, LogEntry::Kind>, Stream> streams_;
};

}  // namespace epicycle::arena
