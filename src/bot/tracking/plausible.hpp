// Guards the bot against ticks that no game could have produced.
#pragma once

#include <cstddef>

#include "epicycle/tick.hpp"

namespace epicycle {

/// No real game has more bots than this. Each enemy costs memory and time, so there has to be a
/// limit.
inline constexpr std::size_t most_bots = 500;

/// Whether the rules could have produced this tick. Predictions play on until a bullet arrives, and
/// would never end, or index out of bounds, on a position or a speed that is absurd.
bool is_plausible(const Tick& tick, const Field& field);

}  // namespace epicycle
