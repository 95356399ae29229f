#include <fmt/format.h>

#include "bot/config/check.hpp"
#include "bot/config/generated.hpp"
#include "bot/config/needs.hpp"

namespace epicycle {
namespace {

std::string_view delay_of(Setting::Applies applies) {
  if (applies == Setting::Applies::next_round) return "";
  return applies == Setting::Applies::next_game ? " A change waits for the next game."
                                                : " A change needs a restart.";
}

std::string_view games_of(const Setting& setting) {
  if (setting.games == Setting::Games::team) return "team";
  return setting.games == Setting::Games::several_bots ? "melee, team" : "all";
}

std::string modes_of(const Setting& setting) {
  std::string text;
  for (const Setting::Need& need : setting.needs) {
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

std::string reference_text(const Config& defaults) {
  std::string page =
      "<!-- Made from src/bot/settings/everyday.cpp: cmake --build build --target generate -->\n"
      "# Settings\n\n"
      "The everyday keys of a [config file](config.md); the rest are "
      "[advanced](advanced-settings.md).\n"
      "Distances are in the game's units, in which a bot is 36 across.\n"
      "\n## The ones that matter most\n\n| Key | Default | Which way to turn it |\n|---|---|---|\n";
  for (const auto& [setting, value] : defaults.items()) {
    if (setting.advice.empty()) continue;
    page += fmt::format("| `{}` | `{}` | {} |\n", setting.key, spell(value), setting.advice);
  }
  page +=
      "\nA few rounds prove nothing: [Tuning](tuning.md) shows how to learn whether a change "
      "helped.\n";
  return page + sections_of_tier(defaults, false);
}

std::string advanced_reference_text(const Config& defaults) {
  return "<!-- Made from src/bot/settings/advanced.cpp: cmake --build build --target generate -->\n"
         "# Advanced settings\n\n"
         "The bot's finer judgements, for [tuning](tuning.md) and for those who know its\n"
         "[strategy](strategy.md). They are set like the [everyday ones](settings.md), but\n"
         "`--print-config` shows one only if it has been changed.\n" +
         sections_of_tier(defaults, true);
}

}  // namespace epicycle
