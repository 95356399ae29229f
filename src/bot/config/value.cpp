#include "bot/config/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string_view>

#include "api/os/from_chars.hpp"
#include "api/protocol/text.hpp"
#include "bot/config/error.hpp"
#include "bot/settings/table.hpp"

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

namespace {

bool takes(const SettingSpec& setting, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  const auto* text = std::get_if<std::string>(&value);
  const bool in_range = number && setting.minimum <= *number && *number <= setting.maximum;
  switch (setting.kind) {
    case SettingSpec::Kind::number:
      return in_range;
    case SettingSpec::Kind::integer:
      return in_range && *number == std::trunc(*number);
    case SettingSpec::Kind::flag:
      return std::holds_alternative<bool>(value);
    case SettingSpec::Kind::choice:
      return text && std::ranges::count(setting.choices, *text) > 0;
    case SettingSpec::Kind::color:
      return text && text->size() == 7 && protocol::is_hex_color(*text);
    default:
      return text != nullptr;
  }
}

}  // namespace

std::string allowed_values(const SettingSpec& setting) {
  switch (setting.kind) {
    case SettingSpec::Kind::number:
      return fmt::format("a number from {} to {}", setting.minimum, setting.maximum);
    case SettingSpec::Kind::integer:
      return fmt::format("a whole number from {} to {}", setting.minimum, setting.maximum);
    case SettingSpec::Kind::flag:
      return "true or false";
    case SettingSpec::Kind::choice:
      return fmt::format("one of \"{}\"", fmt::join(setting.choices, "\", \""));
    case SettingSpec::Kind::color:
      return "a colour written as \"#RRGGBB\"";
    default:
      return "text in double quotes";
  }
}

void check_value(const SettingSpec& setting, const Value& value) {
  if (takes(setting, value)) return;
  std::string message = fmt::format("{} must be {}", setting.key, allowed_values(setting));
  if (setting.kind != SettingSpec::Kind::secret) {
    message += std::holds_alternative<std::string>(value) ? ", not the text " : ", not ";
    message += spell(value);
  }
  throw ConfigError(message);
}

Value value_from_text(const SettingSpec& setting, std::string_view text) {
  if (setting.kind == SettingSpec::Kind::flag && (text == "true" || text == "false")) {
    return text == "true";
  }
  if (setting.kind == SettingSpec::Kind::number || setting.kind == SettingSpec::Kind::integer) {
    double number = 0;
    const auto [stop, error] = os::from_chars(text.data(), text.data() + text.size(), number);
    const bool read_all = error == std::errc() && stop == text.data() + text.size();
    if (read_all && std::isfinite(number)) return number;
  }
  return std::string(text);
}

}  // namespace epicycle
