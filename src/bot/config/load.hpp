#pragma once

#include <filesystem>

namespace epicycle {

class Config;
struct Colors;
struct Settings;

Settings settings_of(const Config& config);
Colors colors_of(const Config& config);

/// The defaults, overridden by a config file. Throws ConfigError, a std::runtime_error whose
/// message is one line that names the file and the cause.
Settings load_settings(const std::filesystem::path& file);

}  // namespace epicycle
