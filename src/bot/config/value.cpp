#include "bot/config/value.hpp"

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

namespace epicycle {

nlohmann::ordered_json as_json(const Value& value) {
  if (const auto* number = std::get_if<double>(&value)) {
    constexpr double largest_exact_integer = 0x1p53;
    if (*number != std::trunc(*number) || std::abs(*number) > largest_exact_integer) return *number;
    return static_cast<std::int64_t>(*number);
  }
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  return nullptr;
}

std::string spell(const Value& value) {
  if (value == Value(Shape::list)) return "a list";
  if (value == Value(Shape::object)) return "an object";

  constexpr std::size_t longest = 60;
  const std::string text = as_json(value).dump(-1, ' ', /*ensure_ascii=*/true,
                                               nlohmann::ordered_json::error_handler_t::replace);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

}  // namespace epicycle
