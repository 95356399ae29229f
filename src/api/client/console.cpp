#include "api/client/console.hpp"

#include <utility>

namespace epicycle::client {
namespace {

void append_lines(std::string& waiting, const std::string& text) {
  waiting += text;
  if (waiting.size() <= Console::max_bytes) return;
  const std::size_t excess = waiting.size() - Console::max_bytes;
  const std::size_t line_end = waiting.find('\n', excess - 1);
  // Of one line that is too long by itself, the end stays.
  waiting.erase(0, line_end < waiting.size() - 1 ? line_end + 1 : excess);
}

}  // namespace

void Console::take_from(const Intent& intent) {
  append_lines(out_, intent.std_out);
  append_lines(err_, intent.std_err);
}

void Console::hand_to(Intent& intent) {
  intent.std_out = std::exchange(out_, {});
  intent.std_err = std::exchange(err_, {});
}

}  // namespace epicycle::client
