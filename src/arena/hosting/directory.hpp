// Reads a bot or team directory, and works out the commands with which the official booter would
// start it.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace epicycle::arena::hosting {

using Arguments = std::vector<std::string>;

/// The command line, working directory and environment that start one bot.
struct Program {
  std::string name{};
  Arguments arguments{};
  /// The working directory. If it is empty, the bot starts in ours.
  std::filesystem::path directory{};
  /// The variables that the booter would set, apart from those that name the server and the team.
  std::map<std::string, std::string> environment{};
  /// A likely cause to show the user if the bot does not start. It is usually empty.
  std::string hint{};
};

/// How to start one side of a battle: a lone bot, or a team if it has several members.
struct LaunchSpec {
  std::string name{};
  std::string version{};
  std::vector<Program> members{};
};

/// Returns whether the booter would list the directory as a bot or a team.
bool is_bot_directory(const std::filesystem::path& directory);

/// Returns whether a directory is no bot directory only because it has the wrong name, or because
/// its bot is one level further down.
bool holds_misplaced_bot(const std::filesystem::path& directory);

/// Returns why an entry of a folder of bots is not a bot directory, and how to make it one. The
/// words follow the entry's name in a sentence.
std::string why_not_a_bot(const std::filesystem::path& entry);

/// Reads a bot or team directory, and starts nothing. Throws std::runtime_error if it is neither.
LaunchSpec read_directory(const std::filesystem::path& directory);

/// Returns how to start the `epicycle` executable that lies beside this program, with `config_file`
/// unless that is empty, and with each `KEY=VALUE` of `assignments` set.
LaunchSpec epicycle_launch_spec(const std::string& name, const std::filesystem::path& config_file,
                                std::span<const std::string> assignments = {});

}  // namespace epicycle::arena::hosting
