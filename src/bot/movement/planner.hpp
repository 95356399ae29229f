// The two searches for a path through the waves, one for duels and one for melees.
#pragma once

#include <vector>

#include "bot/movement/plan.hpp"

namespace epicycle {

/// Plans for a duel, where waves arrive one by one, in the order of the problem's. Each leg lasts
/// until its wave has passed. Returns from one to `count` plans, the best first.
std::vector<Plan> plan_wave_by_wave(const Settings& settings, const PathProblem& problem,
                                    int count);

/// Plans for a melee, where waves overlap. Each leg lasts a set time, and meets them all.
Plan plan_timed_legs(const Settings& settings, const PathProblem& problem);

}  // namespace epicycle
