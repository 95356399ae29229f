#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::protocol {

/// Reads one object as the booter's library, kotlinx.serialization, does. That is more than JSON:
/// text may hold raw line ends and any bytes, members need no commas, and a member that nobody asks
/// for is checked only for its brackets. No JSON library reads such files, and people's bots have
/// them. Whatever fails throws a std::runtime_error with the line and column.
class BooterJson {
 public:
  explicit BooterJson(std::string_view text);

  /// That of the next member, whose value must then be read or skipped; nothing at the closing `}`.
  std::optional<std::string> next_key();

  /// False for null, which empties the value.
  bool read(const std::string& key, std::string& value);
  bool read(const std::string& key, std::vector<std::string>& values);
  void skip_value();

  /// Passes the closing `}`, which nothing may follow.
  void finish();

  [[noreturn]] void fail(const std::string& fault) const;

 private:
  /// The next character that is not white space, or 0 at the end.
  char peek();
  bool accept(std::string_view token);
  /// Passes the comma before each element but the first, and returns false at `closer`.
  bool has_next(bool is_first, char closer);
  std::string read_text(const std::string& fault);
  std::string read_escaped_character();
  char16_t read_escape();

  std::string_view text_;
  std::size_t at_ = 0;
  bool is_at_first_key_ = true;
};

}  // namespace epicycle::protocol
