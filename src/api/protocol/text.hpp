// Checks and cleans text that comes from other people, such as a bot's name or what it prints.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace epicycle::protocol {

/// Returns `text` with U+FFFD in place of each byte that is not UTF-8, and with every good
/// character kept. The bytes of one character that was cut short share one U+FFFD, as they do in
/// Java.
std::string valid_utf8(std::string_view text);

/// Returns the Unicode characters of `valid_utf8(text)`.
std::u32string code_points(std::string_view text);

/// Returns `text` made safe to show on one line of a terminal. A tab becomes a space. Any other
/// control character, including a line end, becomes U+FFFD, and so does whatever is not UTF-8.
std::string printable(std::string_view text);

/// Returns `text` made safe to show on a terminal, as `printable` does, but keeps its line ends.
std::string printable_lines(std::string_view text);

/// Returns whether `text` is `#RGB`, `#RGBA`, `#RRGGBB` or `#RRGGBBAA`. Server 1.1.0 accepts only
/// the two forms without an opacity, and any other colour stops its game.
bool is_hex_color(std::string_view text);

/// Returns the number of Unicode characters in `text`, which must be valid UTF-8.
std::size_t count_characters(std::string_view text);

}  // namespace epicycle::protocol
