// Bullet shielding for the sparring bot `shielder`.
#pragma once

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// Returns an override that, in a duel, stands still and shoots down each enemy bullet with a
/// weaker one. That defeats any gun that aims exactly at our centre. The bot's mover and gun take
/// over while the enemy is not firing, and whenever the shield has let too much damage through.
Override bullet_shield();

}  // namespace epicycle::arena::sparring
