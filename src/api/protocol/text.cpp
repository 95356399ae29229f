#include "api/protocol/text.hpp"

#include <algorithm>
#include <iterator>

#include <boost/nowide/replacement.hpp>
#include <boost/nowide/utf/utf.hpp>

namespace epicycle::protocol {

std::string printable(std::string_view text) {
  namespace utf = boost::nowide::utf;
  std::string shown;
  for (auto at = text.begin(); at != text.end();) {
    const auto start = at;
    utf::code_point letter = utf::utf_traits<char>::decode(at, text.end());
    const bool is_broken = letter == utf::illegal || letter == utf::incomplete;
    if (is_broken) at = start + 1;
    if (letter == '\t') letter = ' ';
    const bool is_control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
    if (is_broken || is_control) letter = BOOST_NOWIDE_REPLACEMENT_CHARACTER;
    utf::utf_traits<char>::encode(letter, std::back_inserter(shown));
  }
  return shown;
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
