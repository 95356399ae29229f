#include "arena/simulator/bot_error.hpp"

#include <cctype>

namespace epicycle::arena {
namespace {

/// Addresses count as numbers too, as in Python's `0x7fab10` and Java's `Bot@a1b2`.
std::string without_numbers(const std::string& text) {
  std::string words;
  bool is_in_number = false;
  for (const unsigned char c : text) {
    is_in_number =
        std::isdigit(c) != 0 || c == '@' || (is_in_number && (std::isxdigit(c) != 0 || c == 'x'));
    if (!is_in_number && c != '-') words += static_cast<char>(c);
  }
  return words;
}

}  // namespace

bool BotError::is_like(const BotError& other) const {
  // The numbers in a failure are its exit code and the member of a team, which both matter.
  return kind == other.kind &&
         (text == other.text ||
          (kind != Kind::failure && without_numbers(text) == without_numbers(other.text)));
}

}  // namespace epicycle::arena
