// Parses the loose JSON that the official booter accepts in a manifest.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::protocol {

/// BooterJson reads one object as the booter's library, kotlinx.serialization, does. That library
/// accepts three things that Boost.JSON and nlohmann-json refuse under any of their options: raw
/// line ends and tabs in a string, no comma between two members, and anything with balanced
/// brackets as the value of an unknown member. It refuses comments and trailing commas. Every
/// method throws a std::runtime_error with the line and column of a fault.
class BooterJson {
 public:
  /// Starts reading `text`, which must be valid UTF-8 and outlive the reader. It may start with a
  /// byte-order mark.
  explicit BooterJson(std::string_view text);

  /// Returns the key of the next member, or nothing at the closing `}`. The member's value must
  /// then be read or skipped.
  std::optional<std::string> next_key();

  /// Reads a string into `value`. For null, it empties `value` and returns false.
  bool read(const std::string& key, std::string& value);
  /// Reads a list of strings into `values`. For null, it empties `values` and returns false.
  bool read(const std::string& key, std::vector<std::string>& values);
  /// Skips a value of any kind, and checks only that its brackets match.
  void skip_value();

  /// Reads the closing `}`, and checks that nothing follows it.
  void finish();

  /// Throws a std::runtime_error that gives `fault` with the current line and column.
  [[noreturn]] void fail(const std::string& fault) const;

 private:
  /// Skips white space, and returns the next character, or 0 at the end of the text.
  char peek();
  /// Skips `token` if it comes next, and returns whether it did.
  bool accept(std::string_view token);
  /// Returns whether another element comes before `closer`, and skips the comma in front of it.
  bool has_next(bool is_first, char closer);
  /// Reads a quoted string, and fails with `fault` if something else comes next.
  std::string read_text(const std::string& fault);
  /// Reads the one or two backslash escapes of a character, and returns it in UTF-8.
  std::string read_escaped_character();
  /// Reads one backslash escape, and returns its UTF-16 code unit.
  char16_t read_escape();

  std::string_view text_;
  std::size_t at_ = 0;
  bool is_at_first_key_ = true;
};

}  // namespace epicycle::protocol
