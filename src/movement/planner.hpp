// The search for a path through the waves.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "config/settings.hpp"
#include "movement/pilot.hpp"
#include "movement/threat.hpp"

namespace epicycle {

inline constexpr std::size_t max_planned_waves = 3;

/// How we get through one wave: `first` until `switch_turn`, and then the opposite, which is
/// stopping if that was driving and driving if that was standing. With an instant stop, these reach
/// every point that can be reached, both at rest and at speed.
struct Leg {
  Move first{};
  int switch_turn = 0;
  int end_turn = 0;

  Move move_at(int turn) const { return {first.side, first.go == (turn < switch_turn)}; }
};

struct Plan {
  std::array<Leg, max_planned_waves> legs{};
  std::size_t leg_count = 0;
  /// Where it takes each wave: exactly for those with a leg, and at best for the rest.
  std::array<Span, max_planned_waves> spans{};
  /// The energy that it is expected to cost us.
  double cost = 0;
};

/// A wave to plan for, and the energy that a hit from it counts as.
struct Hazard {
  const Threat* threat;
  double stake;
};

/// A hit costs us its damage, and gives the enemy its refund.
constexpr double swing(double power) {
  return rules::bullet_damage(power) + rules::bullet_refund(power);
}

/// A later wave counts for less, since there is time for a better plan or a new shadow.
double stake_of(const SurfSettings& settings, const Wave& wave, const Tick& tick);

struct Situation {
  const SurfSettings& settings;
  Field field;
  Vec2 enemy;
  Pilot pilot;
  Rover start;
  /// In order of arrival.
  std::span<const Hazard> hazards;
  /// What the waves not yet fired would cost us in the open, at the preferred distance.
  double future_stake;
};

/// The best plans found, the best of all first. There is at least one.
std::vector<Plan> plan_paths(const Situation& situation);

}  // namespace epicycle
