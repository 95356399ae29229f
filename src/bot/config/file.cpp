#include "bot/config/file.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "api/os/os.hpp"
#include "bot/config/entries.hpp"
#include "bot/config/error.hpp"

namespace epicycle {
namespace {

// Tells editors where the schema is, and means nothing to the bot.
constexpr std::string_view schema_key = "$schema";

std::string read_config_file(const std::filesystem::path& file) try {
  std::string text = os::read_file(file, max_config_bytes + 1);
  if (text.size() <= max_config_bytes) return text;
  throw ConfigError(fmt::format("larger than the limit of {} MiB", max_config_bytes >> 20));
} catch (const std::system_error& error) {
  throw ConfigError(error.code().message());
}

}  // namespace

Config with_text(Config config, std::string_view text) {
  std::map<std::string, int> first_lines;
  for (const auto& [key, value, line] : read_entries(text)) {
    try {
      if (value == Value(Shape::object) && key.find('.') == std::string::npos) {
        config.check_section(key);
      } else if (key != schema_key) {
        config.set(key, value);
        if (const auto [first, is_new] = first_lines.emplace(key, line); !is_new) {
          throw ConfigError(fmt::format("{} is set twice, first on line {}", key, first->second));
        }
      }
    } catch (const ConfigError& error) {
      throw ConfigError(fmt::format("line {}: {}", line, error.what()));
    }
  }
  return config;
}

Config with_file(Config config, const std::filesystem::path& file) {
  try {
    return with_text(std::move(config), read_config_file(file));
  } catch (const ConfigError& error) {
    throw ConfigError(fmt::format("config file {}: {}", file.string(), error.what()));
  }
}

std::string config_text(const Config& config, const Config* base) {
  nlohmann::ordered_json document = {{schema_key, "schema.json"}};
  for (const auto& [setting, value] : config.items()) {
    if (setting.kind == SettingSpec::Kind::secret) continue;
    if (base != nullptr && base->get(setting.key) == value) continue;
    if (setting.is_advanced && value == default_value(setting)) continue;
    document[std::string(setting.section())][std::string(setting.name())] = as_json(value);
  }
  return document.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace epicycle
