// What every part of a league's page draws on: the results, and the HTML for a bot's name, its
// place on the page, its messages and its replays.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/commands/league_page/page.hpp"
#include "arena/hosting/path_hider.hpp"

namespace epicycle::arena::league_page {

/// It refers to the arguments of its constructor. A bot is given by its index in the run log.
class Context {
 public:
  Context(const League& league, const RunLog& run_log, const Replays& replays);

  [[nodiscard]] const League& league() const { return league_; }
  [[nodiscard]] const RunLog& run_log() const { return run_log_; }
  [[nodiscard]] bool has_replays() const { return !replays_.empty(); }

  /// Returns a message as HTML, without the user's folders.
  [[nodiscard]] std::string message(std::string_view text) const;
  /// Returns a bot's name as plain text.
  [[nodiscard]] const std::string& name(std::size_t bot) const { return names_[bot]; }
  /// Returns a bot's name as a link to its section.
  [[nodiscard]] std::string name_link(std::size_t bot) const;

  /// Returns the id of a bot's section. It is made from the name, so that a bookmark outlasts a
  /// change of rank.
  [[nodiscard]] const std::string& section_id(std::size_t bot) const { return ids_[bot]; }
  /// Returns the id of an opponent's line in a bot's section.
  [[nodiscard]] std::string pairing_id(std::size_t bot, std::size_t opponent) const;

  /// Returns the address of a recording's replay, if it has one. The replay leads back to the
  /// element `id` of this page, and opens at `time` if that is a turn.
  [[nodiscard]] std::optional<std::string> replay_address(const std::filesystem::path& recording,
                                                          const std::string& id,
                                                          BattleTime time = {}) const;

 private:
  const League& league_;
  const RunLog& run_log_;
  const Replays& replays_;
  hosting::PathHider paths_;
  std::vector<std::string> names_;
  std::vector<std::string> ids_;
};

/// Returns a bot's rank, or an empty string while the league is unfinished.
std::string rank_text(const Standing& standing);

/// Returns `± 1.23`, or an empty string if the estimate has no interval.
std::string margin_text(const Estimate& estimate);

/// Returns a `style` attribute that colours a share by how far it is above or below 50%.
std::string share_style(double share);

}  // namespace epicycle::arena::league_page
