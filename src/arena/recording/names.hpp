// Gives each bot and side of a recording a name that means it alone.
#pragma once

#include <span>

#include "arena/recording/reader.hpp"

namespace epicycle::arena {

/// Renames the sides and bots whose names are empty or shared, as the arena's tables and console
/// do. A second side called `Twins` becomes `Twins (2)`, and its first member `Twins (2) #1`. A
/// lone bot has the name of its side.
void make_names_distinct(std::span<ScoredSide> sides, Participants& bots);

}  // namespace epicycle::arena
