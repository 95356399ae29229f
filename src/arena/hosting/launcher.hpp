// What the official booter would start in a bot directory.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "api/protocol/manifest.hpp"

namespace epicycle::arena::remote {

using Arguments = std::vector<std::string>;

/// The command for a launcher in the directory or, if it has none, for the bot's platform.
std::optional<Arguments> find_launcher(const std::filesystem::path& directory,
                                       const protocol::Manifest& manifest);

}  // namespace epicycle::arena::remote
