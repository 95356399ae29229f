#pragma once

#include <filesystem>

namespace epicycle {

class Config;

Settings settings_of(const Config& config);

struct Settings;

/// The defaults, overridden by a config file. Throws ConfigError, a std::runtime_error whose
/// message is one line that names the file and the cause.
Settings load_settings(const std::filesystem::path& file);

}  // namespace epicycle
