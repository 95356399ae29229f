#include "api/protocol/text.hpp"

#include <algorithm>

#include <boost/nowide/utf/convert.hpp>
#include <nlohmann/json.hpp>

namespace epicycle::protocol {

// Boost's converters do not serve here, since they also drop the good byte that follows a bad one.
std::string valid_utf8(std::string_view text) {
  // Team messages pass through here on every turn, and they are nearly always ASCII.
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return std::string(text);
  using nlohmann::json;
  const std::string quoted = json(text).dump(-1, ' ', false, json::error_handler_t::replace);
  return json::parse(quoted).get<std::string>();
}

std::u32string code_points(std::string_view text) {
  const std::string valid = valid_utf8(text);
  return boost::nowide::utf::convert_string<char32_t>(valid.data(), valid.data() + valid.size());
}

std::string printable(std::string_view text) {
  std::u32string letters = code_points(text);
  for (char32_t& letter : letters) {
    if (letter == '\t') letter = ' ';
    if (letter < 0x20 || (letter >= 0x7f && letter < 0xa0)) letter = U'\ufffd';
  }
  return boost::nowide::utf::convert_string<char>(letters.data(), letters.data() + letters.size());
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    shown += printable(text.substr(0, end)) + '\n';
    text.remove_prefix(end + 1);
  }
  return shown + printable(text);
}

bool is_hex_color(std::string_view text) {
  const std::size_t digits = text.size() - 1;
  return text.starts_with('#') && (digits == 3 || digits == 4 || digits == 6 || digits == 8) &&
         text.find_first_not_of("0123456789ABCDEFabcdef", 1) == std::string_view::npos;
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, boost::nowide::utf::utf_traits<char>::is_lead));
}

}  // namespace epicycle::protocol
