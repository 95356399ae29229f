#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

#include "bot/config/warnings.hpp"
#include "bot/settings/table.hpp"
#include "manual/manual.hpp"

namespace epicycle::manual {
namespace {

// Returns the everyday keys that have an effect in the profile, with the modes first. The secret,
// the droid and most colours are left to default.json.
std::vector<std::string_view> starter_keys(const Config& profile) {
  std::vector<std::string_view> keys;
  for (const SettingSpec& setting : settings_table()) {
    if (!setting.is_advanced && setting.applies == SettingSpec::Applies::next_round &&
        !unmet_need(profile, setting))
      keys.push_back(setting.key);
  }
  std::ranges::sort(keys, {}, [](std::string_view key) {
    return std::pair(!key.ends_with(".mode") && !key.ends_with(".enabled"), key);
  });
  keys.insert(keys.end(), {"colors.body", "colors.bullet", url_key, log_level_key});
  return keys;
}

std::string as_comment(const std::string& text) {
  constexpr std::size_t width = 100;
  std::string lines;
  std::string line = "  //";
  std::istringstream words(text);
  for (std::string word; words >> word; line += ' ' + word) {
    if (line.size() + 1 + word.size() <= width) continue;
    lines += line + '\n';
    line = "  //";
  }
  return lines + line + '\n';
}

}  // namespace

std::string starter_config(const Config& profile) {
  const Config defaults(settings_table());
  std::string text =
      "// This bot's settings. Installing again never overwrites them, and a saved change takes\n"
      "// effect at the next round. To change a key, edit its value and remove any // before it.\n"
      "// Those with a // show their defaults, and ../Epicycle/default.json lists more.\n"
      "{\n";
  for (const std::string_view key : starter_keys(profile)) {
    const SettingSpec& setting = profile.setting(key);
    const bool is_set = profile.get(key) != defaults.get(key);
    std::string meaning(setting.meaning);
    if (is_set) meaning += fmt::format(" The default is {}.", spell(defaults.get(key)));
    text += fmt::format("{}  {}\"{}\": {},\n\n", as_comment(meaning), is_set ? "" : "// ", key,
                        spell(profile.get(key)));
  }
  return text + "  \"$schema\": \"schema.json\"\n}\n";
}

}  // namespace epicycle::manual
