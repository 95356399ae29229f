#include "bot/config/entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "bot/config/error.hpp"

namespace epicycle {
namespace {

// Returns the library's message without its prefix, and without `token`, which may be the secret.
std::string syntax_cause(std::string message, const std::string& token) {
  if (message.ends_with("number overflow parsing '" + token + "'")) return "a number is too large";

  const std::string excerpt = "; last read: '" + token + "'";
  if (const auto at = message.find(excerpt); at != std::string::npos) {
    message.erase(at, excerpt.size());
  }
  message.erase(0, message.find(" - ") + 3);
  if (message == "unexpected '}'; expected string literal") return "remove the comma before '}'";
  if (message.ends_with("ill-formed UTF-8 byte"))
    return "this text is not UTF-8; save the file as UTF-8";
  if (message.starts_with("invalid literal")) {
    return "stray characters; keys and text need plain double quotes, and comments start with //";
  }
  return message;
}

// This is a SAX handler, since a parsed document has lost its line numbers and its repeated keys.
class EntryReader {
 public:
  explicit EntryReader(std::string_view text) : text_(text), stream_(std::string(text)) {}

  std::vector<ConfigEntry> read() && {
    nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
    return std::move(entries_);
  }

  bool null() { return add(Shape::null); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(const std::string& value) { return add(value); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add(Shape::list); }
  bool start_array(std::size_t /*size*/) { return open(Shape::list); }
  bool start_object(std::size_t /*size*/) { return open(Shape::object); }
  bool end_array() { return close(); }
  bool end_object() { return close(); }

  bool key(const std::string& name) {
    // No real key is this long. Each entry repeats its section's name, so that must be bounded.
    constexpr std::size_t longest_key = 100;
    path_.back() = name.substr(0, longest_key);
    advance_to(static_cast<std::size_t>(stream_.tellg()));
    has_key_ = true;
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const std::exception& error) {
    const std::string cause = syntax_cause(error.what(), token);
    // An empty file is valid: `--print-config > config.json` empties the file before the bot reads
    // it.
    if (cause == "unexpected end of input; expected '[', '{', or a literal" && path_.empty()) {
      return false;
    }
    advance_to(position - 1);
    fail("syntax error: " + cause);
  }

 private:
  bool add(Value value) {
    if (path_.empty() && value != Value(Shape::object)) {
      advance_to(static_cast<std::size_t>(stream_.tellg()) - 1);
      fail("a config file must be one JSON object, from { to }");
    }
    if (std::exchange(has_key_, false) && path_.size() <= 2) {
      entries_.push_back(
          {path_.size() == 1 ? path_[0] : path_[0] + '.' + path_[1], std::move(value), line_});
    }
    return true;
  }

  bool open(Shape shape) {
    if (path_.size() == max_config_depth) {
      fail(fmt::format("nested deeper than the limit of {} levels", max_config_depth));
    }
    add(shape);
    path_.emplace_back();
    return true;
  }

  bool close() {
    path_.pop_back();
    return true;
  }

  void advance_to(std::size_t offset) {
    offset = std::clamp(offset, offset_, text_.size());
    line_ += static_cast<int>(std::ranges::count(text_.substr(offset_, offset - offset_), '\n'));
    offset_ = offset;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw ConfigError(fmt::format("line {}: {}", line_, cause));
  }

  std::string_view text_;
  std::istringstream stream_;
  std::size_t offset_ = 0;
  int line_ = 1;
  /// The latest key of each list or object that is open.
  std::vector<std::string> path_;
  bool has_key_ = false;
  std::vector<ConfigEntry> entries_;
};

}  // namespace

std::vector<ConfigEntry> read_entries(std::string_view text) {
  // The parser would take a zero byte for the end of the file.
  if (text.find('\0') != std::string_view::npos) {
    throw ConfigError(
        "it has zero bytes, as UTF-16 does, which is what > writes in Windows PowerShell; save it "
        "as UTF-8");
  }
  // Each version of the library has its own words for no text at all.
  if (text.empty()) return {};
  return EntryReader(text).read();
}

}  // namespace epicycle
