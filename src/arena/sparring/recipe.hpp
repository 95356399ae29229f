// A sparring bot is a way to move and a gun. Each part is a function that carries its own state,
// so a fresh copy of a recipe is a bot that has learned nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "arena/sparring/tracker.hpp"
#include "epicycle/bot.hpp"

namespace epicycle::arena::sparring {

struct Drive {
  double speed = 0;
  double turn_rate = 0;
};

/// Called every turn.
using Mover = std::function<Drive(Tracker&)>;

/// The shot that the gun is being turned for.
struct AimRequest {
  const Enemy& target;
  Vec2 muzzle;
  double power;
  /// The gun is about to be cool. Until then a rough answer will do.
  bool imminent;
};

/// Gives the direction to shoot in. Called on every turn that has a target.
using Aim = std::function<double(Tracker&, const AimRequest&)>;

struct Power {
  double usual = 2;
  /// Within this distance it fires as hard as it can.
  double point_blank = 0;
  /// Below this much energy its shots shrink in proportion.
  double low_energy = 0;
  /// If set, its power against an enemy that it seldom hits, where shots cost more than they earn.
  double thrifty = 0;
};

enum class AimFrom {
  /// Aims from where the shot will leave.
  next_position,
  /// Aims from where the bot is, as tutorials do, and so is off by its own step.
  current_position,
  /// Carries the radar on the gun and lets the server aim, as the sample bots do.
  fire_assist,
};

struct Gun {
  /// Empty for an unarmed bot.
  Aim aim{};
  Power power{};
  AimFrom aim_from = AimFrom::next_position;
};

/// May overrule the intent that the other parts have agreed on.
using Override = std::function<void(Tracker&, Intent&)>;

struct Recipe {
  Mover mover{};
  Gun gun{};
  Override override_intent{};
  /// Whether, in a team, it goes for the weakest enemy, as its teammates do, and not the nearest.
  bool gangs_up = false;
};

std::unique_ptr<Bot> make_bot(Recipe recipe, std::uint64_t seed);

}  // namespace epicycle::arena::sparring
