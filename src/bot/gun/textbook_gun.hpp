#pragma once

#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// Between scans there is nothing new to aim by, so a hot gun that has ended its turn can rest.
bool can_rest(const Game& game, const Tick& tick, const Track& enemy);

/// Fills in the gun's part of `intent` from one track, with no memory: fires if the gun is on
/// target now, and turns it for a shot from `next_position` on the next turn.
void work_textbook_gun(const Settings& settings, const Field& field, const Tick& tick,
                       Vec2 next_position, const Track& enemy, Intent& intent);

}  // namespace epicycle
