// Turns the BOT arguments of a command into competitors: the bots and teams that its battles are
// between.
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
  /// The name that results show. It is unique among the competitors of one command.
  std::string name{};
  /// Makes the bot, if it runs in this process. It is empty for a bot directory.
  BotFactory make_bot{};
  /// Whether the bot plays as a droid. If there are several copies of it, the first keeps its radar
  /// anyway.
  bool is_droid = false;
  std::optional<Colors> colors{};
  /// For Epicycle, the settings that differ from its defaults. Other bots have none.
  std::optional<std::string> settings{};
  /// For a sparring bot, its name in the roster, whatever its label is. It is empty for other bots.
  std::string built_in{};
  /// How to start the competitor's processes. A bot directory has this, and so has Epicycle, which
  /// `--official` runs as a process.
  std::optional<hosting::LaunchSpec> programs{};
  /// The bot or team directory. It is empty for Epicycle and the sparring bots.
  std::filesystem::path directory{};
  /// Why the directory cannot be started. It is empty if it can.
  std::string fault{};
  /// How many copies of the bot play. In a team game, a lone bot forms a team with copies of
  /// itself.
  std::size_t copies = 1;

  /// For Epicycle, its config file, which may be empty, and the `KEY=VALUE`s that were applied to
  /// it.
  std::filesystem::path config_file{};
  std::vector<std::string> assignments{};
  /// The name of the bot's directory, if `name` does not already tell it. Tables show it too.
  std::string folder{};

  /// Returns the directories and files from which the competitor is started anew for each battle.
  /// Epicycle has its program and its config file, but only on the official server.
  [[nodiscard]] std::vector<std::filesystem::path> hosted_paths(bool is_official) const;
  /// Returns the competitor's own directory and then those of its members. A bot that runs in this
  /// process has none.
  [[nodiscard]] std::vector<std::filesystem::path> directories() const;
  [[nodiscard]] std::size_t bot_count() const {
    return copies * (programs ? programs->members.size() : 1);
  }
};

/// Returns a competitor as its files describe it now, under its old name. If they cannot be read,
/// or make a team of another size, it has a `fault`.
Competitor read_again(const Competitor& competitor);

/// An entry of a folder of bots that does not take part.
struct PassedOver {
  std::filesystem::path path{};
  /// Why it does not take part, in words that follow its path in a sentence.
  std::string reason{};
};

/// Reads the BOT arguments of one command, in order. A bad argument throws UsageError or
/// ConfigError.
class CompetitorReader {
 public:
  /// `assignments` are the `KEY=VALUE`s of `--set`, which apply to the first Epicycle.
  CompetitorReader(const GameType& game, std::vector<std::string> assignments)
      : game_(game), assignments_(std::move(assignments)) {}

  /// What to do with a named directory that cannot be read: throw, or enter it as a competitor with
  /// a `fault`. One that is found in a folder of bots is always entered.
  enum class Unreadable { refuse, enter };

  /// Adds the competitors of one argument, and returns how many there were. The argument is
  /// `epicycle`, `epicycle:CONFIG_FILE`, a sparring bot's name or a bot directory, each of which
  /// may follow `LABEL=`, or else a folder of bot directories.
  std::size_t add(const std::string& argument, Unreadable unreadable = Unreadable::refuse);

  /// Returns all the competitors that were added, with their names made unique.
  [[nodiscard]] std::vector<Competitor> finish() const;

  /// Returns the entries of folders that are not bots, and the teams there that do not fit the
  /// game. Hidden files and the arena's own output are not listed.
  [[nodiscard]] const std::vector<PassedOver>& passed_over() const { return passed_over_; }

  /// Returns a sentence for each contradiction in a config.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  Competitor read_bot(const std::string& bot, Unreadable unreadable);
  std::size_t add_folder(const std::filesystem::path& folder);
  /// Copies a lone bot into a team if the game needs one. Returns why the competitor does not fit
  /// the game, in words that follow its name, or an empty string if it does.
  std::string fit_to_game(Competitor& competitor) const;

  GameType game_;
  std::vector<std::string> assignments_;
  std::vector<Competitor> competitors_;
  std::vector<PassedOver> passed_over_;
  std::vector<std::string> warnings_;
};

}  // namespace epicycle::arena
