// "Active bullet shadowing": chooses the shot that is worth most, as a hit and as a shadow
// together.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bot/duel/duel_power.hpp"

namespace epicycle {

inline const Setting<double> gun_shadow_weight(
    "gun.shadow_weight", 2, {0, 10},
    "How much the `auto` gun values a shot for the enemy bullets that it can block, beside its "
    "chance to hit. At 1 both count as they do for the score; 0 aims only to hit.",
    Tag::virtual_guns);

struct ShotProblem {
  double gun_direction;
  /// The wave of a shot on the next turn, with the power that pays best for hits alone.
  const LoggedWave& wave;
  /// How likely the best virtual gun believes each guess factor is to hit.
  const Density& belief;
  /// The real chance of a hit at the likeliest guess factor, by our hit rate so far.
  double hit_chance;
  const Prices& prices;
  /// What each unit of energy that a shadow saves us is worth, on the scale of the prices.
  double shadow_price;
  /// Whether a hit with the wave's power would kill, which a weaker bullet might not.
  bool would_kill;
  /// How many turns after the wave's turn the shot may leave.
  int spare_turns;
  /// Returns, for a bullet with each of these velocities that is fired on `turn`, the energy that
  /// its shadows would be expected to save us.
  std::function<std::vector<float>(int turn, std::span<const Vec2> velocities)> shadow_savings;
};

struct ShotChoice {
  int turn;
  double factor;
  double power;
  /// Whether its shadows make the shot worth more than one at the likeliest guess factor, even if
  /// the gun could get to that in time. Only the shot's note uses this.
  bool is_for_shadow = false;
};

/// Tries many angles, a few powers and a few turns, and returns the best shot. A shadow is widest
/// if the bullets meet in the middle of a turn, and is nothing if they meet between two. So another
/// power, or a turn of waiting, can be worth as much as another angle.
ShotChoice choose_shot(const Settings& settings, const ShotProblem& problem);

}  // namespace epicycle
