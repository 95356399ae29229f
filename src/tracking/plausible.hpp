#pragma once

#include "epicycle/tick.hpp"

namespace epicycle {

/// Whether the rules could have produced this tick. Predictions play on until a bullet arrives, and
/// would never end, or index out of bounds, on a position or a speed that is absurd.
bool is_plausible(const Tick& tick, const Field& field);

}  // namespace epicycle
