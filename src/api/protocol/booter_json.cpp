#include "api/protocol/booter_json.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include <boost/nowide/utf/convert.hpp>

#include "api/protocol/text.hpp"

namespace epicycle::protocol {

BooterJson::BooterJson(std::string_view text) : text_(text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
  if (!accept("{")) fail("it must be one JSON object, from { to }, with no comments");
}

std::optional<std::string> BooterJson::next_key() {
  if (!has_next(std::exchange(is_at_first_key_, false), '}')) return std::nullopt;
  std::string key = read_text("a key in plain double quotes belongs here; JSON has no comments");
  if (!accept(":")) fail("a colon must follow the key");
  return key;
}

bool BooterJson::read(const std::string& key, std::string& value) {
  value.clear();
  if (accept("null")) return false;
  value = read_text('"' + key + "\" must be text in double quotes");
  return true;
}

bool BooterJson::read(const std::string& key, std::vector<std::string>& values) {
  values.clear();
  if (accept("null")) return false;
  const std::string fault = '"' + key + R"(" must be a list of texts, such as ["a", "b"])";
  if (!accept("[")) fail(fault);
  while (has_next(values.empty(), ']')) values.push_back(read_text(fault));
  return accept("]");
}

void BooterJson::skip_value() {
  std::string closers;
  do {
    const char next = peek();
    if (next == '"') {
      read_text("");
    } else if (next == '[' || next == '{') {
      closers += text_[at_++] == '[' ? ']' : '}';
    } else if (closers.ends_with(next)) {
      closers.pop_back();
      ++at_;
    } else if (!closers.empty() && (next == ',' || next == ':')) {
      ++at_;
    } else {
      const std::size_t end = std::min(text_.find_first_of("{}[],:\" \t\r\n", at_), text_.size());
      if (end == at_) fail(closers.empty() ? "a value is missing" : "a bracket is not closed");
      at_ = end;
    }
  } while (!closers.empty());
}

void BooterJson::finish() {
  accept("}");
  peek();
  if (at_ < text_.size()) fail("nothing may follow the closing }");
}

void BooterJson::fail(const std::string& fault) const {
  const std::string_view before = text_.substr(0, at_);
  const auto line = std::ranges::count(before, '\n') + 1;
  const std::size_t column = count_characters(before.substr(before.rfind('\n') + 1)) + 1;
  // A byte that is not text, where JSON's own punctuation belongs, is the real cause of the fault.
  const std::string_view rest = text_.substr(at_);
  const bool is_not_text = rest.starts_with('\0') || rest.starts_with("\xef\xbf\xbd");
  throw std::runtime_error(
      "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " +
      (is_not_text ? "it is not UTF-8; save it as UTF-8, not as UTF-16 or another encoding"
                   : fault));
}

char BooterJson::peek() {
  at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
  return at_ < text_.size() ? text_[at_] : '\0';
}

bool BooterJson::accept(std::string_view token) {
  peek();
  if (!text_.substr(at_).starts_with(token)) return false;
  at_ += token.size();
  return true;
}

bool BooterJson::has_next(bool is_first, char closer) {
  if (peek() == closer) return false;
  if (is_first) return true;
  // The booter accepts two members with no comma between them.
  if (closer == '}' && peek() == '"') return true;
  if (!accept(",")) fail(std::string("a comma or ") + closer + " belongs here");
  if (peek() == closer) fail(std::string("remove the comma before this ") + closer);
  return true;
}

std::string BooterJson::read_text(const std::string& fault) {
  if (!accept("\"")) fail(fault);
  const std::size_t opening = at_ - 1;
  std::string text;
  while (at_ < text_.size() && text_[at_] != '"') {
    text += text_[at_] == '\\' ? read_escaped_character() : std::string(1, text_[at_++]);
  }
  if (at_++ < text_.size()) return text;
  at_ = opening;
  fail("this text has no closing quote");
}

std::string BooterJson::read_escaped_character() {
  namespace utf = boost::nowide::utf;
  std::u16string units(1, read_escape());
  // A character beyond U+FFFF takes two escapes. Half of such a pair alone becomes U+FFFD.
  if (utf::utf_traits<char16_t>::trail_length(units[0]) > 0 &&
      text_.substr(at_).starts_with('\\')) {
    const std::size_t second = at_;
    if (const char16_t unit = read_escape(); utf::utf_traits<char16_t>::is_trail(unit)) {
      units += unit;
    } else {
      at_ = second;
    }
  }
  return utf::convert_string<char>(units.data(), units.data() + units.size());
}

char16_t BooterJson::read_escape() {
  const std::string_view rest = text_.substr(at_ + 1, 5);
  constexpr std::string_view names = "\"\\/bfnrt";
  constexpr std::u16string_view meanings = u"\"\\/\b\f\n\r\t";
  if (const std::size_t index = names.find(rest.substr(0, 1));
      !rest.empty() && index != std::string_view::npos) {
    at_ += 2;
    return meanings[index];
  }
  std::uint16_t unit = 0;
  const char* end = rest.data() + rest.size();
  if (rest.size() < 5 || rest[0] != 'u' || std::from_chars(&rest[1], end, unit, 16).ptr != end) {
    fail(R"(write a backslash as \\)");
  }
  at_ += 6;
  return unit;
}

}  // namespace epicycle::protocol
