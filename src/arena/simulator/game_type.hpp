// The games, with the Rumble's settings.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <string_view>

#include "epicycle/rules.hpp"

namespace epicycle::arena {

struct GameType {
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  std::string_view name;
  Field field;
  int rounds;
  std::size_t min_sides;
  std::size_t max_sides;
  /// The sides in each battle of a gauntlet or comparison.
  std::size_t usual_sides;
  /// The bots on each side; 0 if it is free.
  std::size_t team_size;
};

inline constexpr std::array<GameType, 4> game_types{{
    {"1v1", {800, 600}, 35, 2, 2, 2, 1},
    {"classic", {800, 600}, 35, 2, GameType::unlimited, 2, 0},
    {"melee", {1000, 1000}, 35, 3, GameType::unlimited, 10, 0},
    {"twinduel", {800, 800}, 75, 2, 2, 2, 2},
}};

}  // namespace epicycle::arena
