// Movement among several enemies. Their waves overlap and come from all sides, so there is no orbit
// to surf: the paths are straight runs in every direction, each held against all waves at once.
#pragma once

#include <span>

#include "config/settings.hpp"
#include "movement/planner.hpp"
#include "movement/risk.hpp"
#include "movement/rover.hpp"

namespace epicycle {

/// Drive along a unit vector until a turn, and then stand.
struct Run {
  Vec2 course{1, 0};
  int stop_turn = 0;

  Orders orders(const Field& field, const Rover& rover) const {
    return rover.follow(field, course, rover.turn < stop_turn);
  }
};

/// The run with the least cost in bullets and in risk. `current` is among those tried, and `twist`,
/// in degrees, turns the fan of the others.
Run plan_run(const MeleeSettings& settings, const Field& field, const Rover& start,
             std::span<const Hazard> hazards, const RiskMap& risk, const Run& current,
             double twist);

}  // namespace epicycle
