// Other people's text, such as a bot's name or what it prints.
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

/// Safe to show on a terminal: a tab becomes a space, and any other control character, a line end
/// too, becomes U+FFFD, as does whatever is not UTF-8.
std::string printable(std::string_view text);

/// The same, but with its line ends.
std::string printable_lines(std::string_view text);

/// Whether it is `#RGB`, `#RGBA`, `#RRGGBB` or `#RRGGBBAA`. Server 1.1.0 takes only the two
/// without an opacity, and any other colour stops its game.
bool is_hex_color(std::string_view text);

/// Of valid UTF-8.
std::size_t count_characters(std::string_view text);

}  // namespace epicycle::protocol
