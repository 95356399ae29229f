// Config files, read and written.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "bot/config/config.hpp"

namespace epicycle {

inline constexpr std::size_t max_config_bytes = std::size_t{1} << 20;

/// `config` with the keys that `text` sets. Throws ConfigError, which gives the line.
[[nodiscard]] Config with_text(Config config, std::string_view text);

/// The same for the text of `file`, which the error also names.
[[nodiscard]] Config with_file(Config config, const std::filesystem::path& file);

/// Every key but the secret and the advanced ones at their defaults, as a file that reads back the
/// same. Given a `base`, only the keys that differ from it.
std::string config_text(const Config& config, const Config* base = nullptr);

}  // namespace epicycle
