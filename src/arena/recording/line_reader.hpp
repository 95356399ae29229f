#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <zlib.h>

namespace epicycle::arena {

/// There is nothing in a file to show. The message says why, and can follow the file's name.
class BadRecording : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// The lines of a text file, gzipped or not, in bounded memory.
class LineReader {
 public:
  /// Throws BadRecording if the file cannot be read, here or later, or is of a kind that we know
  /// not to be a recording.
  explicit LineReader(std::istream& file);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// The next line that is not blank, in UTF-8. One that is longer than any message may be is cut
  /// off just past that limit.
  std::optional<std::string> next();

  /// That of the line last given, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Whether the text ran out before the end of the line last given.
  [[nodiscard]] bool ran_out() const { return ran_out_; }
  /// Whether the gzip data is corrupt, rather than merely cut short.
  [[nodiscard]] bool is_damaged() const { return damaged_; }

 private:
  std::string_view read_block();
  std::string_view inflate_block();
  /// Whether there is any more text.
  bool refill();
  std::string read_line();

  std::istream& file_;
  std::string block_;
  std::string inflated_;
  /// What is left of the last of those blocks.
  std::string_view text_;
  z_stream gzip_{};
  bool is_gzip_ = false;
  bool gzip_failed_ = false;
  bool damaged_ = false;
  bool ran_out_ = false;
  bool in_long_line_ = false;
  int whole_members_ = 0;
  std::size_t number_ = 0;
};

}  // namespace epicycle::arena
