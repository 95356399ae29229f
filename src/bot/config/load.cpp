#include "bot/config/load.hpp"

#include "bot/config/colors.hpp"
#include "bot/config/file.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {

Settings settings_of(const Config& config) {
  Settings settings{};
  config.store(settings);
  return settings;
}

Colors colors_of(const Config& config) {
  Colors colors;
  for (const ColorKey& color : color_keys) colors.*color.part = config.text(color.key);
  return colors;
}

Settings load_settings(const std::filesystem::path& file) {
  return settings_of(with_file(Config(settings_table()), file));
}

}  // namespace epicycle
