// Sums up how one bot played over the battles of a league or gauntlet, for its author.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "arena/simulator/score.hpp"

namespace epicycle::arena {

/// One of a bot's battles.
struct BattlePlace {
  /// The other competitors, as indices into the run log. A duel has one.
  std::vector<std::size_t> opponents{};
  /// The number of the battle among those against the same opponents, from 1.
  int number = 1;
  /// The battle's recording. It is empty if there is none.
  std::filesystem::path recording{};
};

/// An error with its count over all battles. Its round and turn are those in `first_battle`.
struct PlacedError : BotError {
  BattlePlace first_battle{};
};

struct Feedback {
  /// The sum over the battles that have a tally, and how many battles and rounds those are. Battles
  /// that an older release stored have none.
  PlayTally play{};
  int battles = 0;
  std::int64_t rounds = 0;

  /// The members from here on cover every battle, whether it has a tally or not.
  int all_battles = 0;
  std::int64_t all_turns = 0;
  /// There is no count if the official server played, since it reports no skips to observers.
  std::optional<std::int64_t> skipped_turns{};
  /// The different errors, in the order in which they first came.
  std::vector<PlacedError> errors{};

  /// Adds a battle in which the bot played `side`.
  void add(const BattleResult& result, std::size_t side, const BattlePlace& place,
           bool knows_skips);
};

/// Feedback in a form that can be compared between bots. A rate is missing if it is not known, or
/// if there is nothing to divide by.
struct Rates {
  std::optional<double> shots_per_round{};
  /// These four are percentages of the bot's shots.
  std::optional<double> hit_rate{};
  std::optional<double> head_on_rate{};
  std::optional<double> linear_rate{};
  std::optional<double> circular_rate{};
  /// The percentage of the shots taken at the bot that hit it.
  std::optional<double> enemy_hit_rate{};
  std::optional<double> wall_energy_per_round{};
  std::optional<double> ram_energy_per_round{};
  /// The percentage of the bot's turns on which it scanned an enemy.
  std::optional<double> scan_share{};
  std::optional<double> skipped_turns_per_battle{};
};

/// One member of `Rates`, and what it is called.
struct Figure {
  std::optional<double> Rates::* rate;
  /// The figure's name in JSON, at the head of a narrow column, and at the start of a row.
  const char* key;
  const char* heading;
  const char* label;
  bool is_percentage;
};

/// Returns every member of `Rates`, in the order in which they are shown.
std::span<const Figure> figures();

Rates rates_of(const Feedback& feedback);

/// Returns the median of each rate, over the bots that have it.
Rates median_of(std::span<const Rates> bots);

}  // namespace epicycle::arena
