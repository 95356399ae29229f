// Makes Epicycle bots for the arena from a config file. This is the arena's one link to the bot's
// settings.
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

/// A function that makes a bot from its seed. Any thread may call it.
using BotFactory = std::function<std::unique_ptr<Bot>(std::uint64_t)>;

struct EpicycleFactory {
  BotFactory make_bot;
  bool is_droid;
  Colors colors;
  /// The settings that differ from the defaults, as the text of a config file.
  std::string changes;
  std::vector<std::string> warnings;
};

/// Returns a factory for Epicycle with the settings of `config_file`, or the defaults if the path
/// is empty, and then with each `KEY=VALUE` of `assignments` applied. Throws ConfigError if a
/// setting is bad.
EpicycleFactory epicycle_factory(const std::filesystem::path& config_file,
                                 std::span<const std::string> assignments);

}  // namespace epicycle::arena
