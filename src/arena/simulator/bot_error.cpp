#include "arena/simulator/bot_error.hpp"

namespace epicycle::arena {

bool BotError::is_like(const BotError& other) const {
  const auto without_numbers = [](std::string words) {
    std::erase_if(words, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
    return words;
  };
  // The numbers in a failure are its exit code and the member of a team, which both matter.
  return kind == other.kind &&
         (text == other.text ||
          (kind != Kind::failure && without_numbers(text) == without_numbers(other.text)));
}

}  // namespace epicycle::arena
