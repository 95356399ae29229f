// `fight` tests a bot with no server, on the arena's simulator. Link to epicycle::fight to use it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "epicycle/bot.hpp"

namespace epicycle {

/// FightOptions are the settings of the game that `fight` plays.
struct FightOptions {
  int rounds = 10;
  /// The seed decides where the bots start and what the opponents do. It gives the same game as it
  /// does in `epicycle-arena battle`.
  std::uint64_t seed = 1;
  Field field{};
  /// Each opponent plays as a team of this many copies of itself.
  int opponent_team_size = 1;
  /// The version of the server whose rules hold: "1.1", "1.3", "1.4", or "1.5" for all later ones.
  std::string server = "1.5";
};

/// A FightResult is the outcome of one game, seen from the bot or team under test.
struct FightResult {
  /// The tested side's share of all points, in percent.
  double share = 0;
  notice::Results ours{};
  /// The opponents' results, in the order in which they were named.
  std::vector<notice::Results> opponents{};
  /// All the text that the tested side put in `Intent::std_out`.
  std::string std_out{};
  /// All the text that the tested side put in `Intent::std_err`.
  std::string std_err{};
};

/// A TeamMember is one bot of a team under test. Each member must be an object of its own.
struct TeamMember {
  Bot& bot;
  bool is_droid = false;
};

/// Plays one game of `bot` against built-in bots, on the calling thread, and skips no turn. Several
/// opponents make a melee. With the same release and build, the same arguments give the same game.
/// Throws std::invalid_argument for bad arguments, and for an intent with a mistake that the client
/// would warn of. An exception from `bot` passes through.
FightResult fight(Bot& bot, const std::vector<std::string>& opponents,
                  const FightOptions& options = {});

/// Plays one game of a team against built-in bots, as `fight` does for one bot. The members get the
/// ids 1, 2 and so on, in their order.
FightResult fight(const std::vector<TeamMember>& team, const std::vector<std::string>& opponents,
                  const FightOptions& options = {});

/// Returns the names of the opponents that `fight` takes: targets first, then simple bots, then
/// bots that learn.
std::vector<std::string> built_in_bots();

}  // namespace epicycle
