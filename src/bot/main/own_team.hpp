// Finds out which teammates are Epicycles, from the bot directories beside the program's own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "api/protocol/bot_folder.hpp"
#include "bot/settings/settings.hpp"
#include "epicycle/identity.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// The booter says only what the team is called, but the team's manifest is in a directory beside
/// the bot's. From 1.4 on, servers also name each teammate at the start of a game.
class OwnTeam {
 public:
  /// `home` is the bot's directory. `is_declared_twins` says that every teammate is a copy of this
  /// bot, for a team that has no manifest.
  OwnTeam(Identity identity, std::filesystem::path home, bool is_declared_twins);

  /// Whether all members start from this directory, and so share its config.
  [[nodiscard]] bool is_all_copies() const;

  /// Returns the teammates in this game that are known to be Epicycles.
  [[nodiscard]] std::vector<BotId> epicycles_in(const Game& game) const;

 private:
  /// Whether the team's manifest is known, and `holds` for the directory of each member.
  [[nodiscard]] bool is_true_of_all_members(auto holds) const;
  [[nodiscard]] bool names_an_epicycle(const std::string& name) const;

  Identity identity_;
  std::filesystem::path home_;
  bool is_declared_twins_;
  /// The folder that holds the bot's directory. It is read only for a bot that has a team.
  std::optional<protocol::BotFolder> siblings_;
};

/// Returns whether to join as a droid. Twins that share a config cannot tell before the handshake
/// which of them is which, so both keep their radars. It logs a warning if the bot is or would be
/// blind.
bool joins_as_droid(const Settings& settings, const Identity& identity, const OwnTeam& team);

}  // namespace epicycle
