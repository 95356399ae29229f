// Reads and writes config files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "bot/config/config.hpp"

namespace epicycle {

inline constexpr std::size_t max_config_bytes = std::size_t{1} << 20;

/// Returns `config` with the keys that `text` sets. Throws ConfigError, whose message gives the
/// line.
[[nodiscard]] Config with_text(Config config, std::string_view text);

/// Returns `config` with the keys that `file` sets. Throws ConfigError, whose message names the
/// file and the line.
[[nodiscard]] Config with_file(Config config, const std::filesystem::path& file);

/// Returns the text of a file that reads back as `config`. It leaves out the secret, and advanced
/// keys that are at their defaults. Given a `base`, it has only the keys that differ from that.
std::string config_text(const Config& config, const Config* base = nullptr);

}  // namespace epicycle
