// Tests a bot with no server, on the arena's simulator. It needs the target epicycle::fight.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "epicycle/bot.hpp"

namespace epicycle {

struct FightOptions {
  int rounds = 10;
  /// Decides where the bots start and what the opponents do.
  std::uint64_t seed = 1;
  Field field{};
  /// How many copies of each opponent play as one team.
  int opponent_team_size = 1;
  /// The version of the server whose rules hold: "1.1", "1.3", "1.4", or "1.5" for all later ones.
  std::string server = "1.5";
};

struct FightResult {
  /// Our part of all points, in percent.
  double share = 0;
  notice::Results ours{};
  /// In the order in which they were named.
  std::vector<notice::Results> opponents{};
  /// All that our intents held for the console.
  std::string std_out{};
  std::string std_err{};
};

struct TeamMember {
  Bot& bot;
  bool is_droid = false;
};

/// Plays one game of `bot` against built-in bots, on this thread. No turn is ever
/// skipped. With the same release and build, the same arguments give the same game.
/// Throws std::invalid_argument for bad arguments, and for an intent of which the client would
/// warn; what `bot` throws passes through.
FightResult fight(Bot& bot, const std::vector<std::string>& opponents,
                  const FightOptions& options = {});

/// The same for a team, whose members get the ids from 1 in their order.
FightResult fight(const std::vector<TeamMember>& team, const std::vector<std::string>& opponents,
                  const FightOptions& options = {});

/// The names that `fight` takes: targets first, then simple bots, then those that learn.
std::vector<std::string> built_in_bots();

}  // namespace epicycle
