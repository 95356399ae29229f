#include "api/protocol/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace epicycle::protocol {
namespace {

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

double finite_or_zero(double value) { return std::isfinite(value) ? value : 0.0; }

}  // namespace

std::string dump_message(const char* type, Json message) {
  message["type"] = type;
  return dump(message);
}

Json Writer::write(double value) { return finite_or_zero(value); }

TextWriter::TextWriter(std::string_view type) {
  constexpr std::size_t usual_bytes = 640;
  text_.reserve(usual_bytes);
  text_.append(R"({"type":")").append(type) += '"';
}

void TextWriter::unbounded(std::string_view key, double value) {
  std::array<char, 32> digits{};
  char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), finite_or_zero(value)).ptr;
  begin_member(key).append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

void TextWriter::optional(std::string_view key, bool value) {
  begin_member(key) += value ? "true" : "false";
}

void TextWriter::optional(std::string_view key, const std::string& value) {
  if (value.empty()) return;
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(value, is_plain)) {
    (begin_member(key) += '"').append(value) += '"';
  } else {
    begin_member(key) += dump(value);
  }
}

void TextWriter::list(std::string_view key, const Json::array_t& elements) {
  begin_member(key) += elements.empty() ? "[]" : dump(elements);
}

std::string TextWriter::finish() && { return std::move(text_ += '}'); }

std::string& TextWriter::begin_member(std::string_view key) {
  return text_.append(",\"").append(key).append("\":");
}

}  // namespace epicycle::protocol
