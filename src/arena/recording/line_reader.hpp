// Reads a recording line by line, whether or not it is gzipped.
#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <zlib.h>

namespace epicycle::arena {

/// The error for a file that holds no usable recording. The message says why, and is worded to
/// follow the file's name.
class BadRecording : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

/// Reads the lines of a UTF-8 text file, gzipped or not, in bounded memory. Its methods throw
/// BadRecording if the file cannot be read, or if it is a zip archive or UTF-16 text.
class LineReader {
 public:
  explicit LineReader(std::istream& file);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// Returns the next line that is not blank, or nothing at the end of the file. A byte order mark
  /// is dropped, and each byte that is not UTF-8 becomes U+FFFD. A line that is longer than any
  /// message may be is cut off just past that limit.
  std::optional<std::string> next();

  /// Returns the number of the line that `next` last returned, counting from 1.
  [[nodiscard]] std::size_t number() const { return number_; }
  /// Returns whether the file ended in the middle of the line that `next` last returned.
  [[nodiscard]] bool ran_out() const { return ran_out_; }
  /// Returns whether the gzip data is corrupt, as opposed to merely cut short.
  [[nodiscard]] bool is_damaged() const { return damaged_; }

 private:
  std::string_view read_block();
  std::string_view inflate_block();
  /// Reads another block if `text_` is used up, and returns whether there is any more text.
  bool refill();
  std::string read_line();

  std::istream& file_;
  std::string block_;
  std::string inflated_;
  /// The part of the latest block of text that has not been read yet.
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
