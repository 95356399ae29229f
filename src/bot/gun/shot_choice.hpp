// Active shadowing: the shot that is worth most, as a hit and as a shelter together.
#pragma once

#include "bot/gun/duel_power.hpp"
#include "bot/gun/outlook.hpp"
#include "bot/learning/density.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

struct ShotProblem {
  double gun_direction;
  /// Of the next turn's shot, with the power that pays best for hits alone.
  const Wave& wave;
  /// How likely each guess factor is to hit, and the real chance at the likeliest.
  const Density& belief;
  double hit_chance;
  const Prices& prices;
  /// What it is worth to be spared a unit of the energy that an enemy's hit would cost.
  double shelter_price;
  /// Whether a hit with that power would kill, which a weaker bullet might not.
  bool would_kill;
  /// How many turns later it may leave.
  int spare_turns;
};

struct ShotChoice {
  int turn;
  double factor;
  double power;
};

/// A shadow is widest if the bullets meet in the middle of a turn, and nothing if they meet between
/// two. So another power, or a turn of waiting, can be worth as much as another angle.
ShotChoice choose_shot(const GunSettings& settings, const ShotProblem& problem,
                       const Outlook& outlook);

}  // namespace epicycle
