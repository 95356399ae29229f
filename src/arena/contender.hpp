// From BOT arguments to the sides of a battle.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/epicycle_factory.hpp"
#include "arena/game_type.hpp"
#include "arena/player.hpp"
#include "arena/remote/remote.hpp"
#include "arena/setup.hpp"

namespace epicycle::arena {

/// A bot or team that can be entered in any number of battles.
struct Contender {
  std::string name{};
  /// Empty for a directory.
  BotFactory make_bot{};
  bool is_droid = false;
  /// Set for Epicycle; the path is empty for its defaults.
  std::optional<std::filesystem::path> config_file{};
  /// Set for a directory.
  std::optional<remote::Entrant> directory{};
  /// How many times its bot is seated: a lone bot makes up a team with itself.
  std::size_t copies = 1;
};

/// Reads `epicycle`, `epicycle:CONFIG_FILE`, a built-in name or the path of a directory. Throws
/// UsageError or ConfigError.
Contender find_contender(const std::string& argument, const GameType& game);

/// Throws UsageError unless these contenders can meet in one battle.
void check_line_up(std::span<const Contender> line_up, const GameType& game, const Field& field);

/// Makes the bots afresh, each with a seed that follows from the setup's and from its place.
std::vector<Side> make_sides(std::span<const Contender> line_up, const Setup& setup,
                             const std::atomic<bool>& stop);

/// The contender as programs that a server can start. Throws UsageError for a built-in bot.
remote::Entrant as_entrant(const Contender& contender);

}  // namespace epicycle::arena
