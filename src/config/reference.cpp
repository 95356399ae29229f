#include <fmt/format.h>

#include "config/check.hpp"
#include "config/generated.hpp"

namespace epicycle {

std::string reference_text(const Config& defaults) {
  std::string page =
      "<!-- Made from src/config/settings_table.cpp: cmake --build build --target generate -->\n"
      "# Settings\n\n"
      "Every key of a [config file](config.md). Distances are in the game's units, in which a\n"
      "bot is 36 across.\n";
  std::string_view section;
  for (const auto& [setting, value] : defaults.items()) {
    if (setting.section() != section) {
      section = setting.section();
      page += fmt::format("\n## {}\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n",
                          section);
    }
    page += fmt::format("| `{}` | `{}` | {} | {} |\n", setting.key, spell(value),
                        allowed_values(setting), setting.meaning);
  }
  return page;
}

}  // namespace epicycle
