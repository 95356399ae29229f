// A plan is a path through the enemies' waves. This says what a plan is made of, and what it is
// judged by.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>

#include "bot/movement/path_kernel.hpp"
#include "bot/movement/pilot.hpp"
#include "bot/tracking/route.hpp"
#include "bot/waves/enemy_wave.hpp"

namespace epicycle {

inline const Setting<double> surf_horizon(
    "surf.horizon", 20, {5, 200},
    "Turns to impact over which a wave's weight in a plan falls by a factor of e.");

inline constexpr std::size_t max_legs = 3;

/// A part of a path under one pilot: drive and then stop, or wait and then drive. Since a bot can
/// stop at once, these two reach every point of the course that can be reached, both at rest and at
/// speed.
struct Leg {
  /// The index of the leg's pilot among those of the problem.
  std::size_t pilot = 0;
  bool drives_first = false;
  /// The turn on which the bot stops, or else starts to drive.
  int switch_turn = 0;
  int end_turn = 0;

  bool drives_on(int turn) const { return drives_first == (turn < switch_turn); }
};

struct Plan {
  std::array<Leg, max_legs> legs{};
  std::size_t leg_count = 0;
  /// The guess factors that the bot covers on each wave of the problem. For a wave that arrives
  /// after the last leg, they are those of the safest place that it could still get to.
  std::array<FactorRange, max_planned_waves> covered{};
  /// The energy that the path is expected to cost us.
  double cost = 0;

  /// Returns the leg to follow in answer to the tick of `turn`. The last leg goes on for ever.
  const Leg& leg_on(int turn) const {
    std::size_t leg = 0;
    while (leg + 1 < leg_count && turn >= legs[leg].end_turn) ++leg;
    return legs[leg];
  }
};

/// A wave to plan for, and the energy that a hit from it counts as.
struct WeightedWave {
  const EnemyWave* enemy_wave;
  double hit_cost;
};

/// Returns what a hit from `wave` counts as. A later wave counts for less, since there is time for
/// a better plan or a new shadow: the cost falls by a factor of e for every `horizon` turns to
/// impact.
double discounted_hit_cost(double horizon, const Wave& wave, const Tick& tick);

/// What a movement asks of the planner.
struct PathProblem {
  PredictedBot start;
  /// Either all pilots circle one centre, or all drive straight.
  std::span<const Pilot> pilots;
  /// There may be up to `max_planned_waves` waves.
  std::span<const WeightedWave> waves;
  /// Returns what the bullets that have yet to be fired would cost us, after a leg between two
  /// places.
  std::function<double(const PredictedBot& from, const PredictedBot& to)> position_cost;
};

/// Returns where `plan` has taken `bot` by `turn`.
PredictedBot follow(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot, int turn);

/// Returns the route along which `plan` takes `bot`.
Route route_of(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot);

}  // namespace epicycle
