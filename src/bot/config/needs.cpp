#include "bot/config/needs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace epicycle {

std::optional<Setting::Need> unmet_need(const Config& config, const Setting& setting) {
  const auto is_chosen = [&](const Setting::Mode& mode) {
    const Value& value = config.get(mode.key);
    const std::string* const choice = std::get_if<std::string>(&value);
    return std::ranges::count(mode.values, choice != nullptr ? *choice : spell(value)) > 0;
  };
  for (const Setting::Need& need : setting.needs) {
    if (std::ranges::none_of(need, is_chosen)) return need;
  }
  return std::nullopt;
}

std::string need_text(const Setting::Need& need, std::string_view quote) {
  std::string text;
  for (const auto& [key, values] : need) {
    text += fmt::format("{0}{1}{2}{1} is ", text.empty() ? "" : ", or ", quote, key);
    for (const std::string_view value : values) {
      text += fmt::format("{0}{1}{2}{1}", value == values.front() ? "" : " or ", quote, value);
    }
  }
  return text;
}

}  // namespace epicycle
