// From BOT arguments to those who can be entered in battles.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/hosting/directory.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/tournament/epicycle_factory.hpp"

namespace epicycle::arena {

/// A bot or team that can be entered in any number of battles.
struct Competitor {
  /// No other contender of the same command has it.
  std::string name{};
  /// Set for a bot that runs in this process.
  BotFactory make_bot{};
  /// Of several copies, the first keeps its radar all the same.
  bool is_droid = false;
  std::optional<Colors> colors{};
  /// Set for Epicycle: what differs from its defaults.
  std::optional<std::string> settings{};
  /// Set for a sparring bot: its own name, whatever its label.
  std::string built_in{};
  /// Set for a directory, and for Epicycle, which `--official` runs as a program.
  std::optional<hosting::LaunchSpec> programs{};
  /// Set for a directory.
  std::filesystem::path directory{};
  /// Why that directory cannot be started; empty if it can.
  std::string fault{};
  /// How many times its bot is seated: a lone bot makes up a team with itself.
  std::size_t copies = 1;

  /// Its own directory, and then those of its members. None if it runs in this process.
  [[nodiscard]] std::vector<std::filesystem::path> directories() const;
  [[nodiscard]] std::size_t bot_count() const {
    return copies * (programs ? programs->members.size() : 1);
  }
};

/// Reads the BOT arguments of one command, in order. Whatever fails throws UsageError or
/// ConfigError.
class CompetitorReader {
 public:
  /// The `KEY=VALUE`s are for the first Epicycle.
  CompetitorReader(const GameType& game, std::vector<std::string> assignments)
      : game_(game), assignments_(std::move(assignments)) {}

  /// A directory that is named and cannot be read is an error, or else a contender with a fault. In
  /// a folder it is always the latter.
  enum class Unreadable { refuse, enter };

  /// Adds `epicycle`, `epicycle:CONFIG_FILE`, a built-in name or a bot directory, each of which may
  /// follow `LABEL=`, or all the bot directories of a folder. Returns how many that makes.
  std::size_t add(const std::string& argument, Unreadable unreadable = Unreadable::refuse);

  /// All that were added, told apart by name.
  [[nodiscard]] std::vector<Competitor> finish() const;

  /// A sentence for each team in a folder that was passed over, since it does not fit the game,
  /// and for each contradiction in a config.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  Competitor read_bot(const std::string& bot, Unreadable unreadable);
  std::size_t add_folder(const std::vector<std::filesystem::path>& directories);
  /// Makes up its team, and returns why it does not fit the game; empty if it does.
  std::string fit_to_game(Competitor& competitor) const;

  GameType game_;
  std::vector<std::string> assignments_;
  std::vector<Competitor> competitors_;
  std::vector<std::string> warnings_;
};

}  // namespace epicycle::arena
