#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "epicycle/bot.hpp"
#include "epicycle/identity.hpp"

namespace epicycle::arena {

/// Makes a bot from its seed. Any thread may call it.
using BotFactory = std::function<std::unique_ptr<Bot>(std::uint64_t)>;

struct EpicycleFactory {
  BotFactory make_bot;
  bool is_droid;
  Colors colors;
  /// The keys that differ from the defaults, as a config file.
  std::string changes;
  std::vector<std::string> warnings;
};

/// Epicycle with the settings of a config file, or with the defaults if the path is empty, and then
/// with these `KEY=VALUE`s. Throws ConfigError.
EpicycleFactory epicycle_factory(const std::filesystem::path& config_file,
                                 std::span<const std::string> assignments);

}  // namespace epicycle::arena
