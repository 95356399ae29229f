#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "epicycle/intent.hpp"

namespace epicycle::arena::hosting {

/// Takes a line that a bot has printed, made safe for a terminal. Any thread may call it.
using ConsoleSink = std::function<void(const std::string& bot, const std::string& line)>;

/// What a hosted bot prints. It comes from the bot's process and in its intents, and the official
/// APIs send each line both ways, so a line that has come one way is passed over the other.
/// Any thread may call it.
class Console {
 public:
  enum class Source { process, intent };

  static constexpr std::size_t max_line_bytes = 2000;
  static constexpr std::size_t last_lines = 15;
  static constexpr std::size_t max_recorded_bytes = std::size_t{1} << 20;

  Console(std::string bot, ConsoleSink sink) : bot_(std::move(bot)), sink_(std::move(sink)) {}

  void add(Source source, bool is_error, std::string_view text);

  /// Ends the lines that are not ended.
  void flush();

  /// Gives `intent` the lines since the last call, for the recording.
  void move_text_to(Intent& intent);

  /// The last lines of both streams, as the end of a sentence.
  [[nodiscard]] std::string output_tail();

 private:
  struct Channel {
    std::string open_line;
    /// The lines that have come this way and not yet the other.
    std::deque<std::string> unmatched;
  };
  struct Stream {
    std::array<Channel, 2> channels;
    std::deque<std::string> last;
    std::string unrecorded;
  };

  void end_line(Stream& stream, std::size_t channel);

  std::string bot_;
  ConsoleSink sink_;
  std::mutex mutex_;
  /// Standard output, then standard error.
  std::array<Stream, 2> streams_;
  std::size_t recorded_bytes_ = 0;
};

}  // namespace epicycle::arena::hosting
