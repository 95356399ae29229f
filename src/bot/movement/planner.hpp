// The two searches for a path through the waves.
#pragma once

#include <vector>

#include "bot/movement/plan.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

/// For a duel, where waves come one by one, in the order of the hazards: a leg lasts until its wave
/// has passed. Returns up to `count` plans, the best of all first. There is at least one.
std::vector<Plan> plan_wave_by_wave(const SurfSettings& settings, const PathProblem& problem,
                                    int count);

/// For a melee, where waves overlap: a leg lasts a set time, and meets them all.
Plan plan_timed_legs(const Settings& settings, const PathProblem& problem);

}  // namespace epicycle
