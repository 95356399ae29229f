#include "protocol/text.hpp"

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

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, boost::nowide::utf::utf_traits<char>::is_lead));
}

}  // namespace epicycle::protocol
