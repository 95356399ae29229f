// Parses the command line of `epicycle-arena`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

enum class Command { battle, gauntlet, compare, league, check, bench, list, report };

struct Options {
  Command command = Command::list;
  std::vector<std::string> bots{};
  std::vector<std::string> against{};
  /// The `KEY=VALUE`s of `--set`, which apply to the first Epicycle.
  std::vector<std::string> assignments{};
  GameType game = game_types.front();
  Setup setup{};
  /// The number of battles against each opponent.
  int battles = 0;
  int threads = 1;
  int join_timeout_s = 60;
  /// The path of `--record`: a file for `battle`, and a folder for the other commands. It is empty
  /// if the flag is not given.
  std::string record{};
  /// The path of `--results`. It is empty if the flag is not given.
  std::string results{};
  /// The recording that `report` reads.
  std::string recording{};
  /// The web page that `report` or `league` writes.
  std::string output{};
  /// The title of a league's page. It is empty if the flag is not given.
  std::string title{};
  bool official = false;
  bool console = false;
  bool json = false;
};

/// Parses the command line, and throws UsageError if it is wrong. Returns nothing if it has already
/// answered --help or --version.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace epicycle::arena
