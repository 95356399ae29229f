// Reads a recording, ours or the official recorder's, one round at a time. It makes what it can of
// a file that is cut short or damaged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/recording/line_reader.hpp"
#include "arena/recording/round.hpp"

namespace epicycle::arena {

/// One side of a recorded game, a lone bot or a team, with its results if the recording has them.
struct ScoredSide {
  std::string name{};
  std::string version{};
  bool is_team = false;
  /// The ids of the side's bots. There are none for a team of which the recording has only the
  /// results.
  std::vector<BotId> members{};
  std::optional<protocol::Results> results{};
};

/// When and how a bot's program left a game.
struct Departure {
  int round = 0;
  /// The last turn that the bot was sent, or 0 if it left before the round.
  int turn = 0;
  /// The words that follow the bot's name, such as `left the battle (exit code 1)`.
  std::string text{};
};

/// These limits keep a huge or malformed file from using up the memory.
inline constexpr std::size_t max_bots = 1000;
inline constexpr int max_rounds = 10'000;
inline constexpr std::size_t max_round_bytes = std::size_t{256} << 20;

/// Everything that a recording says apart from its turns.
struct Overview {
  /// The game type, such as `1v1`. It is empty if the recording lacks the game's start.
  std::string game_type{};
  Field field{};
  /// Once the whole recording has been read, each bot and side has a name that means it alone.
  Participants bots{};
  std::vector<ScoredSide> sides{};
  std::map<BotId, Departure> departures{};
  /// How many rounds the sides' results cover.
  int scored_rounds = 0;
  /// How many rounds were read, whole or in part.
  int rounds = 0;
  std::int64_t turns = 0;
  /// A sentence for each way in which the recording falls short of a whole game, and for each bot
  /// that left or wrote error output.
  std::vector<std::string> warnings{};
};

/// A callback that gets each round in order, with the overview as far as it is known. It returns
/// whether it has room for more rounds.
using RoundSink = std::function<bool(const Round&, const Overview&)>;

/// Reads a recording and passes each round to `sink`, holding only one in memory at a time. Throws
/// BadRecording if the file has no turn that can be read.
Overview read_recording(std::istream& file, const RoundSink& sink);

}  // namespace epicycle::arena
