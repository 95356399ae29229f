// A path through the waves, and what it is judged by.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>

#include "api/game/damage.hpp"
#include "bot/movement/enemy_wave.hpp"
#include "bot/movement/pilot.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/route.hpp"

namespace epicycle {

inline constexpr std::size_t max_legs = 3;
inline constexpr std::size_t max_hazards = simd::max_rings;

/// A stretch under one pilot: drive and then stop, or wait and then drive. With an instant stop,
/// these reach every point of its course that can be reached, both at rest and at speed.
struct Leg {
  /// Its place among the problem's pilots.
  std::size_t pilot = 0;
  bool drives_first = false;
  int switch_turn = 0;
  int end_turn = 0;

  bool drives_on(int turn) const { return drives_first == (turn < switch_turn); }
};

struct Plan {
  std::array<Leg, max_legs> legs{};
  std::size_t leg_count = 0;
  /// Where it takes each wave: exactly for those that it gets to, and at best for the rest.
  std::array<Span, max_hazards> spans{};
  /// The energy that it is expected to cost us.
  double cost = 0;

  /// The leg for the answer to that tick. The last goes on for ever.
  const Leg& leg_on(int turn) const {
    std::size_t leg = 0;
    while (leg + 1 < leg_count && turn >= legs[leg].end_turn) ++leg;
    return legs[leg];
  }
};

/// A wave to plan for, and the energy that a hit from it counts as.
struct Hazard {
  const EnemyWave* threat;
  double stake;
};

/// A later wave counts for less, since there is time for a better plan or a new shadow.
double stake_of(double horizon, const Wave& wave, const Tick& tick);

struct PathProblem {
  PredictedBot start;
  /// All circle one centre, or all drive straight.
  std::span<const Pilot> pilots;
  /// No more than `max_hazards`.
  std::span<const Hazard> hazards;
  /// What the bullets not yet fired would cost us, after a leg from one place to another.
  std::function<double(const PredictedBot& from, const PredictedBot& to)> position_cost;
};

/// Where `plan` takes `bot`: by `turn`, and all along.
PredictedBot follow(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot, int turn);
Route route_of(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot);

}  // namespace epicycle
