#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace epicycle {

/// The config file to read: the one named by `--config`, else by `EPICYCLE_CONFIG`, else the
/// config.json beside the program if there is one.
std::optional<std::filesystem::path> config_path(const std::optional<std::string>& flag,
                                                 const char* argv0);

}  // namespace epicycle
