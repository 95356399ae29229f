#include "api/protocol/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

namespace epicycle::protocol {

Writer::Writer(const char* type) {
  constexpr std::size_t usual_bytes = 1000;
  text_.reserve(usual_bytes);
  text_ += '{';
  required("type", type);
}

void Writer::write(double value) {
  if (!std::isfinite(value)) value = 0;
  std::array<char, 32> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  separate().append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  // Python reads a number with no point or exponent as an int, which also loses the sign of -0.
  if (std::none_of(digits.data(), end, [](char c) { return c == '.' || c == 'e'; })) text_ += ".0";
}

void Writer::write_string(std::string_view value) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(value, is_plain)) {
    (separate() += '"').append(value) += '"';
  } else {
    using nlohmann::json;
    separate() += json(value).dump(-1, ' ', false, json::error_handler_t::replace);
  }
}

std::string& Writer::separate() {
  const char last = text_.back();
  return last == '{' || last == '[' || last == ':' ? text_ : text_ += ',';
}

}  // namespace epicycle::protocol
