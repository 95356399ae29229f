// What the command line of `epicycle-arena` asks for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/game_type.hpp"
#include "arena/setup.hpp"

namespace epicycle::arena {

enum class Command { battle, gauntlet, compare, bench, list, report };

struct Options {
  Command command = Command::list;
  std::vector<std::string> bots{};
  std::vector<std::string> against{};
  GameType game = game_types.front();
  Setup setup{};
  /// For each opponent.
  int battles = 0;
  int threads = 1;
  std::optional<std::string> record{};
  /// What `report` reads and writes.
  std::string recording{};
  std::string output{};
  bool official = false;
  bool json = false;
};

/// Gives nothing if it has answered --help or --version. Throws UsageError.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace epicycle::arena
