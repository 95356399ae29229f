#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "epicycle/bot.hpp"

namespace epicycle::arena {

/// Makes a bot from its seed. Any thread may call it.
using BotFactory = std::function<std::unique_ptr<Bot>(std::uint64_t)>;

struct EpicycleFactory {
  BotFactory make_bot;
  bool is_droid;
};

/// Epicycle with the settings of a config file, or with the defaults if the path is empty. Throws
/// ConfigError.
EpicycleFactory epicycle_factory(const std::filesystem::path& config_file);

}  // namespace epicycle::arena
