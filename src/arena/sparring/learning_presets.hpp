// The ready-made learning guns and wave surfers from which the roster builds its bots. Their
// weights are chosen to be plausible and varied, and are not fitted.
#pragma once

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// A guess-factor gun with one coarsely segmented table that never forgets, as in the tutorials.
Aim basic_segmented_gun();
/// A guess-factor gun that adds up several segmented tables, both coarse and fine.
Aim layered_segmented_gun();
/// A nearest-neighbour gun that uses four features.
Aim basic_neighbour_gun();
/// A nearest-neighbour gun that uses all features and has a long memory.
Aim full_neighbour_gun();
/// A nearest-neighbour gun for targets that adapt. It consults a few recent waves, and prefers
/// those of real shots.
Aim anti_surfer_gun();
/// Runs `full_neighbour_gun` and `anti_surfer_gun` as virtual guns, and aims with whichever is
/// doing better.
Aim dual_gun();

/// Surfs one wave with one unsegmented histogram, as in the tutorials, and tries to stay `distance`
/// from the enemy.
Mover basic_surfer(double distance);
/// Surfs one wave with several segmented tables that have short memories.
Mover segmented_surfer(double distance);
/// Surfs two waves with dangers from nearest neighbours, and reverses in the quickest way.
Mover neighbour_surfer(double distance);
/// Surfs as `neighbour_surfer` does, but also uses bullet shadows, and a flattener once the enemy's
/// hit rate is above `flatten_above`.
Mover flattening_surfer(double distance, double flatten_above);

}  // namespace epicycle::arena::sparring
