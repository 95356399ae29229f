// The learning guns and surfers of the roster. Their weights are plausible and varied, not fitted.
#pragma once

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

/// One coarse table that never forgets, as in the tutorials.
Aim basic_segmented_gun();
/// Several tables, coarse and fine.
Aim layered_segmented_gun();
/// Nearest neighbours on four features.
Aim basic_neighbour_gun();
/// Nearest neighbours on all features, with a long memory.
Aim full_neighbour_gun();
/// A few of the latest neighbours among real shots, for targets that adapt.
Aim anti_surfer_gun();
/// The full and the anti-surfer gun, whichever is doing better.
Aim dual_gun();

/// One wave and one unsegmented profile, as in the tutorials.
Mover basic_surfer(double distance);
/// One wave, and several tables with short memories.
Mover segmented_surfer(double distance);
/// Two waves, nearest-neighbour danger and quick reversals.
Mover neighbour_surfer(double distance);
/// The same with bullet shadows, and a flattener once the enemy hits more than `flatten_above`.
Mover flattening_surfer(double distance, double flatten_above);

}  // namespace epicycle::arena::sparring
