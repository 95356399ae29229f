#pragma once

#include "bot/tracking/track.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Whether our bullets in flight will kill the enemy if it holds its arc, so that one more would be
/// wasted. It stops being so on the turn that the enemy is seen to dodge.
bool is_doomed(const Field& field, const Tick& tick, const Track& enemy);

}  // namespace epicycle
