#include "config/load.hpp"

#include "config/file.hpp"
#include "config/settings_table.hpp"

namespace epicycle {

Settings load_settings(const std::filesystem::path& file) {
  Settings settings{};
  with_file(Config(settings_table()), file).store(settings);
  return settings;
}

}  // namespace epicycle
