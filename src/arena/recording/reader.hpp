// Reads a recording, ours or the official recorder's, whatever it holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/recording/line_reader.hpp"
#include "arena/recording/round.hpp"

namespace epicycle::arena {

/// A lone bot or a team.
struct ScoredSide {
  std::string name{};
  std::string version{};
  bool is_team = false;
  /// Empty for a team of which the recording has only the results.
  std::vector<BotId> members{};
  std::optional<protocol::Results> results{};
};

inline constexpr std::size_t max_bots = 1000;
inline constexpr int max_rounds = 10'000;
inline constexpr std::size_t max_round_bytes = std::size_t{256} << 20;

/// All of a recording but its turns.
struct Overview {
  /// Empty if the recording lacks the game's start.
  std::string game_type{};
  Field field{};
  Participants bots{};
  std::vector<ScoredSide> sides{};
  /// How many rounds the sides' results cover.
  int scored_rounds = 0;
  /// How many were read, whole or in part.
  int rounds = 0;
  std::int64_t turns = 0;
  /// A sentence for each way in which this falls short of a whole game.
  std::vector<std::string> warnings{};
};

/// Takes the rounds in order, each with the field and the bots as far as they are known, and
/// returns whether it has room for more.
using RoundSink = std::function<bool(const Round&, const Overview&)>;

/// Holds one round in memory at a time. Throws BadRecording unless there is a turn to show.
Overview read_recording(std::istream& file, const RoundSink& sink);

}  // namespace epicycle::arena
