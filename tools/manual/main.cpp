// Writes the files of the repository that are made from the code. Run it in the root. With --check
// it only names those that are out of date.
#include <exception>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>

#include "api/os/os.hpp"
#include "api/os/output_file.hpp"
#include "bot/config/file.hpp"
#include "bot/config/schema.hpp"
#include "bot/settings/table.hpp"
#include "manual/manual.hpp"

int main(int argc, char** argv) try {
  using namespace epicycle;
  const bool only_checks = argc > 1 && std::string_view(argv[1]) == "--check";
  const Config defaults(settings_table());
  const std::pair<const char*, std::string> files[] = {
      {"config/default.json", config_text(defaults)},
      {"config/schema.json", schema_text(defaults)},
      {"src/bot/main/starter_config.json", manual::starter_config(defaults)},
      {"src/bot/main/circular_config.json",
       manual::starter_config(with_file(defaults, "config/circular.json"))},
      {"docs/settings.md", manual::everyday_settings_page(defaults)},
      {"docs/advanced-settings.md", manual::advanced_settings_page(defaults)},
      {"docs/models.md", manual::models_page()},
      {"docs/intercept.svg", manual::intercept_figure()},
      {"docs/wave.svg", manual::wave_figure()}};
  int result = 0;
  for (const auto& [path, text] : files) {
    if (!only_checks) {
      os::write_file(path, text);
    } else if (os::read_file(path, text.size() + 1) != text) {
      std::cerr << path << " is out of date. Run: cmake --build build --target generate\n";
      result = 1;
    }
  }
  return result;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
