#include "bot/config/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "api/os/from_chars.hpp"
#include "api/protocol/text.hpp"
#include "bot/config/error.hpp"

namespace epicycle {
namespace {

bool takes(const Setting& setting, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  const auto* text = std::get_if<std::string>(&value);
  const bool in_range = number && setting.minimum <= *number && *number <= setting.maximum;
  switch (setting.kind) {
    case Setting::Kind::number:
      return in_range;
    case Setting::Kind::integer:
      return in_range && *number == std::trunc(*number);
    case Setting::Kind::flag:
      return std::holds_alternative<bool>(value);
    case Setting::Kind::choice:
      return text && std::ranges::count(setting.choices, *text) > 0;
    case Setting::Kind::color:
      return text && text->size() == 7 && protocol::is_hex_color(*text);
    default:
      return text != nullptr;
  }
}

}  // namespace

std::string allowed_values(const Setting& setting) {
  switch (setting.kind) {
    case Setting::Kind::number:
      return fmt::format("a number from {} to {}", setting.minimum, setting.maximum);
    case Setting::Kind::integer:
      return fmt::format("a whole number from {} to {}", setting.minimum, setting.maximum);
    case Setting::Kind::flag:
      return "true or false";
    case Setting::Kind::choice:
      return fmt::format("one of \"{}\"", fmt::join(setting.choices, "\", \""));
    case Setting::Kind::color:
      return "a colour written as \"#RRGGBB\"";
    default:
      return "text in double quotes";
  }
}

void check_value(const Setting& setting, const Value& value) {
  if (takes(setting, value)) return;
  std::string message = fmt::format("{} must be {}", setting.key, allowed_values(setting));
  if (setting.kind != Setting::Kind::secret) {
    message += std::holds_alternative<std::string>(value) ? ", not the text " : ", not ";
    message += spell(value);
  }
  throw ConfigError(message);
}

Value value_from_text(const Setting& setting, std::string_view text) {
  if (setting.kind == Setting::Kind::flag && (text == "true" || text == "false")) {
    return text == "true";
  }
  if (setting.kind == Setting::Kind::number || setting.kind == Setting::Kind::integer) {
    double number = 0;
    const auto [stop, error] = os::from_chars(text.data(), text.data() + text.size(), number);
    const bool read_all = error == std::errc() && stop == text.data() + text.size();
    if (read_all && std::isfinite(number)) return number;
  }
  return std::string(text);
}

}  // namespace epicycle
