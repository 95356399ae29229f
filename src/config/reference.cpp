#include <fmt/format.h>

#include "config/check.hpp"
#include "config/generated.hpp"

namespace epicycle {
namespace {

std::string_view delay_of(Setting::Applies applies) {
  if (applies == Setting::Applies::next_round) return "";
  return applies == Setting::Applies::next_game ? " A change waits for the next game."
                                                : " A change needs a restart.";
}

}  // namespace

std::string reference_text(const Config& defaults) {
  std::string page =
      "<!-- Made from src/settings/table.cpp: cmake --build build --target generate -->\n"
      "# Settings\n\n"
      "Every key of a [config file](config.md). Distances are in the game's units, in which a\n"
      "bot is 36 across.\n";
  page +=
      "\n## The ones that matter most\n\n| Key | Default | Which way to turn it |\n|---|---|---|\n";
  for (const auto& [setting, value] : defaults.items()) {
    if (setting.advice.empty()) continue;
    page += fmt::format("| `{}` | `{}` | {} |\n", setting.key, spell(value), setting.advice);
  }
  page +=
      "\nA few rounds prove nothing: [Tuning](tuning.md) shows how to learn whether a change "
      "helped.\n";

  std::string_view section;
  for (const auto& [setting, value] : defaults.items()) {
    if (setting.section() != section) {
      section = setting.section();
      page += fmt::format("\n## {}\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n",
                          section);
    }
    page += fmt::format("| `{}` | `{}` | {} | {}{} |\n", setting.key, spell(value),
                        allowed_values(setting), setting.meaning, delay_of(setting.applies));
  }
  return page;
}

}  // namespace epicycle
