#include "arena/commands/league_page/html.hpp"

#include <fmt/format.h>

#include <cctype>

#include "api/protocol/text.hpp"

namespace epicycle::arena::league_page {

std::string as_html(std::string_view text) {
  std::string html;
  for (const char c : protocol::printable_lines(text)) {
    const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

std::string name_element(std::string_view name) {
  std::string html = "<span class=\"name\">";
  std::size_t word = 0;
  for (std::size_t i = 1; i < name.size(); ++i) {
    const bool follows_small_letter = name[i - 1] >= 'a' && name[i - 1] <= 'z';
    const bool is_capital_or_digit =
        (name[i] >= 'A' && name[i] <= 'Z') || (name[i] >= '0' && name[i] <= '9');
    if (name[i - 1] != '_' && !(follows_small_letter && is_capital_or_digit)) continue;
    html += as_html(name.substr(word, i - word)) + "<wbr>";
    word = i;
  }
  return html + as_html(name.substr(word)) + "</span>";
}

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char c : text) {
    const bool is_plain =
        c < 128 && (std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_');
    encoded += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

std::string as_address(const std::filesystem::path& path) {
  return (path.is_absolute() ? "file:///" : "") + percent_encoded(path.generic_string());
}

}  // namespace epicycle::arena::league_page
