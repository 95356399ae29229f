// Bullet shielding.
#pragma once

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// In a duel, stands still and shoots down each enemy bullet with a weaker one, which starves any
/// gun that aims dead centre. It leaves the bot to its other parts while the enemy is not firing,
/// and for good once the shield has let through too much.
Override bullet_shield();

}  // namespace epicycle::arena::sparring
