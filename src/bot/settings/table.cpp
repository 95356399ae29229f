#include "bot/settings/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "bot/settings/rows.hpp"

namespace epicycle {

std::span<const Setting> settings_table() {
  static const std::vector<Setting> table = [] {
    std::vector<Setting> all = rows::everyday;
    for (const Setting& setting : rows::advanced) all.emplace_back(setting).is_advanced = true;
    return all;
  }();
  return table;
}

const Setting& setting_of(std::string_view key) {
  const auto found = std::ranges::find(settings_table(), key, &Setting::key);
  if (found == settings_table().end()) throw std::out_of_range("there is no " + std::string(key));
  return *found;
}

Settings default_settings() {
  Settings settings{};
  for (const Setting& setting : settings_table()) setting.set(settings, setting.fallback);
  return settings;
}

}  // namespace epicycle
