#include <fmt/format.h>

#include "bot/config/value.hpp"
#include "bot/config/warnings.hpp"
#include "manual/manual.hpp"

namespace epicycle::manual {
namespace {

std::string_view delay_of(SettingSpec::Applies applies) {
  if (applies == SettingSpec::Applies::next_round) return "";
  return applies == SettingSpec::Applies::next_game ? " A change waits for the next game."
                                                    : " A change needs a restart.";
}

std::string_view games_of(const SettingSpec& setting) {
  if (setting.games == SettingSpec::Games::team) return "team";
  return setting.games == SettingSpec::Games::several_bots ? "melee, team" : "all";
}

std::string modes_of(const SettingSpec& setting) {
  std::string text;
  for (const SettingSpec::Need& need : setting.needs) {
    text += (text.empty() ? " It matters if " : " and ") + need_text(need, "`");
  }
  return text.empty() ? text : text + '.';
}

std::string sections_of_tier(const Config& defaults, bool is_advanced) {
  std::string text;
  std::string_view section;
  for (const auto& [setting, value] : defaults.items()) {
    if (setting.is_advanced != is_advanced || setting.is_dropped) continue;
    if (setting.section() != section) {
      section = setting.section();
      text += fmt::format(
          "\n## {}\n\n| Key | Default | Takes | Games | Meaning |\n|---|---|---|---|---|\n",
          section);
    }
    text += fmt::format("| `{}` | `{}` | {} | {} | {}{}{} |\n", setting.key, spell(value),
                        allowed_values(setting), games_of(setting), setting.meaning,
                        modes_of(setting), delay_of(setting.applies));
  }
  return text;
}

}  // namespace

std::string everyday_settings_page(const Config& defaults) {
  return "<!-- Made from the settings in src/bot: cmake --build build --target generate -->\n"
         "# Settings\n\n"
         "These are the everyday keys of a [config file](config.md). The rest are\n"
         "[for the tuner](advanced-settings.md). Distances are in the game's units, in which a bot "
         "is 36 across.\n"
         "A few rounds prove nothing, so see [Tuning](tuning.md) for how to learn whether a change "
         "helped.\n" +
         sections_of_tier(defaults, false);
}

std::string advanced_settings_page(const Config& defaults) {
  return "<!-- Made from the settings in src/bot: cmake --build build --target generate -->\n"
         "# Advanced settings\n\n"
         "These keys are for [the tuner](tuning.md) and for those who know the bot's\n"
         "[strategy](strategy.md). They are set like the [everyday ones](settings.md), but\n"
         "`--print-config` shows one only if it has been changed.\n" +
         sections_of_tier(defaults, true);
}

}  // namespace epicycle::manual
