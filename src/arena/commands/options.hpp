// What the command line of `epicycle-arena` asks for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

enum class Command { battle, gauntlet, compare, league, bench, list, report };

struct Options {
  Command command = Command::list;
  std::vector<std::string> bots{};
  std::vector<std::string> against{};
  /// `KEY=VALUE`s, for the first Epicycle.
  std::vector<std::string> assignments{};
  GameType game = game_types.front();
  Setup setup{};
  /// For each opponent.
  int battles = 0;
  int threads = 1;
  int join_timeout_s = 60;
  /// A file for `battle`, and otherwise a folder. Like the next, it is empty if it is not given.
  std::string record{};
  std::string results{};
  /// What `report` reads.
  std::string recording{};
  /// The page to write.
  std::string output{};
  bool official = false;
  bool console = false;
  bool json = false;
};

/// Gives nothing if it has answered --help or --version. Throws UsageError.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace epicycle::arena
