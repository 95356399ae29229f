// Reads the manifest of the bot directory that the program is in, and makes new bot directories.
#pragma once

#include <filesystem>

#include "bot/config/config.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// Returns what the booter would say of the directory that the program is in, so that a bot started
/// by hand is the same bot. With no manifest there, it returns the built-in identity.
Identity own_identity();

/// Writes a bot directory, named after `directory`, that holds a copy of this program and plays
/// with `config`. Returns its full path. Throws ConfigError for a directory that exists or a name
/// that will not do, and leaves no half-made one behind.
std::filesystem::path make_bot(const std::filesystem::path& directory, const Config& config);

}  // namespace epicycle
