// The textbook gun: circular targeting, with linear and head-on targeting as its special cases. The
// prediction itself is `Arc` and `intercept` in epicycle/circular.hpp.
#pragma once

#include "api/game/shot_note.hpp"
#include "api/waves/bullet_path.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

enum class GunMode { automatic, circular, linear, head_on };

inline const Setting<GunMode> gun_mode(
    "gun.mode", {"auto", "circular", "linear", "head_on"},
    "`auto` uses in a duel whichever gun has the best record against this enemy, and in a melee "
    "aims at whoever it is likeliest to hit. `circular` assumes a constant speed and turn rate, "
    "`linear` a straight line, and `head_on` that the enemy stays put.",
    Tag::everyday);

/// Returns the point at which `shot` meets the enemy, if the enemy keeps its speed and turn rate.
Vec2 aim_point(const Settings& settings, const Field& field, const Track& enemy, const Shot& shot);

/// Fills in the gun's part of `intent` from one track, with no memory. It fires if the gun is on
/// target now, and turns the gun for a shot from `next_position` on the next turn.
void aim_and_fire_textbook_gun(const Settings& settings, const Field& field, const Tick& tick,
                               Vec2 next_position, const Track& enemy, Intent& intent);

/// Whether aiming can be skipped on this turn: there is no new scan to aim by, and the gun is hot
/// and has finished turning.
bool can_textbook_gun_rest(const Game& game, const Tick& tick, const Track& enemy);

/// Returns the note of a shot, with the gun's aim and the motion that it assumed of its target.
ShotNote textbook_note(const Settings& settings, const Field& field, Track target,
                       const Shot& shot);

}  // namespace epicycle
