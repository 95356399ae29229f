// Bots that run as programs of their own, and battles on the official server.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace epicycle::arena::hosting {

using Arguments = std::vector<std::string>;

/// How to start one bot.
struct Program {
  std::string name{};
  Arguments arguments{};
  /// Where it starts; empty for where we are.
  std::filesystem::path directory{};
  /// What the booter would add to the environment, apart from the server and the team.
  std::map<std::string, std::string> environment{};
  /// What may be the cause, should it not start.
  std::string hint{};
};

/// A lone bot, or a team if it has several members.
struct LaunchSpec {
  std::string name{};
  std::string version{};
  std::vector<Program> members{};
};

/// Whether the booter would list it as a bot or a team.
bool is_bot_directory(const std::filesystem::path& directory);

/// Reads a bot or team directory, and starts nothing. Throws std::runtime_error if it is neither.
LaunchSpec read_directory(const std::filesystem::path& directory);

/// The `epicycle` executable beside this program, with a config file, or with none if it is empty,
/// and with these `KEY=VALUE`s set.
LaunchSpec epicycle_launch_spec(const std::string& name, const std::filesystem::path& config_file,
                                std::span<const std::string> assignments = {});

}  // namespace epicycle::arena::hosting
