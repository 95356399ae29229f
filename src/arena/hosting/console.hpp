// Collects what a hosted bot prints, for `--console`, for recordings and for error messages.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "arena/hosting/error_digest.hpp"
#include "arena/hosting/path_hider.hpp"
#include "epicycle/intent.hpp"

namespace epicycle::arena::hosting {

/// A callback for each line that a bot prints, already made safe for a terminal. Any thread may
/// call it.
using ConsoleSink = std::function<void(const std::string& bot, const std::string& line)>;

/// Returns one line of a bot's output with its secrets masked and its control characters replaced.
std::string fit_to_show(const std::string& line);

/// The printed output of one hosted bot. Text arrives on two channels: from the process's pipes,
/// and inside the bot's intents. The official APIs send each line on both, so a line is dropped
/// when it arrives for the second time. Secrets are masked. All methods are thread-safe.
class Console {
 public:
  enum class Source { process, intent };

  static constexpr std::size_t max_line_bytes = 2000;
  static constexpr std::size_t last_lines = 15;
  /// Each stream has this limit to itself, so that much printing cannot crowd out an exception.
  static constexpr std::size_t max_recorded_bytes = std::size_t{1} << 20;

  Console(std::string bot, ConsoleSink sink, const std::filesystem::path& bot_directory = {});

  void add(Source source, bool is_error, std::string_view text);

  /// Sets the turn on which the lines from now on are printed.
  void set_time(BattleTime time);
  [[nodiscard]] BattleTime time() const;

  /// Ends any line that still lacks its line break, so that it is shown.
  void flush();

  /// Moves the lines printed since the last call into `intent`, so that they are recorded. People
  /// share recordings, so the paths in error output are hidden.
  void move_text_to(Intent& intent);

  /// Returns the last lines of standard output and standard error, worded as the end of a sentence
  /// about the bot's failure.
  [[nodiscard]] std::string output_tail();

  /// Returns the digest of standard error so far, including a line that still lacks its line break.
  [[nodiscard]] ErrorDigest errors() const;

 private:
  struct Channel {
    std::string open_line;
    /// The lines that have arrived on this channel and not yet on the other.
    std::deque<std::string> unmatched;
  };
  struct Stream {
    std::array<Channel, 2> channels;
    std::deque<std::string> last;
    std::string unrecorded;
    std::size_t recorded_bytes = 0;
  };

  void end_line(Stream& stream, std::size_t channel);

  std::string bot_;
  ConsoleSink sink_;
  PathHider paths_;
  mutable std::mutex mutex_;
  ErrorDigest errors_;
  BattleTime time_;
  /// Element 0 is standard output, and element 1 is standard error.
  std::array<Stream, 2> streams_;
};

}  // namespace epicycle::arena::hosting
