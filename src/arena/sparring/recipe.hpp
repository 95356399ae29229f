// How a sparring bot is put together from a way to move and a gun. Each part is a function that
// carries its own state, so a fresh copy of a recipe is a bot that has learned nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "arena/sparring/tracker.hpp"
#include "epicycle/bot.hpp"

namespace epicycle::arena::sparring {

/// The orders for a bot's body on one turn.
struct Drive {
  double speed = 0;
  double turn_rate = 0;
};

/// A way to move. It is called on every turn, and returns the orders for the body.
using Mover = std::function<Drive(Tracker&)>;

/// The shot that a way to aim is asked to find a direction for.
struct AimRequest {
  const Enemy& target;
  Vec2 muzzle;
  double power;
  /// Whether the gun is about to be cool enough to fire. Until then a rough aim will do.
  bool imminent;
};

/// A way to aim. It is called on every turn that has a target, and returns the direction to shoot
/// in.
using Aim = std::function<double(Tracker&, const AimRequest&)>;

/// A rule for choosing the bullet power.
struct Power {
  double usual = 2;
  /// Within this distance of the target, the bot fires at full power.
  double point_blank = 0;
  /// Below this much energy, the bot reduces its power in proportion.
  double low_energy = 0;
  /// If this is not 0, it is the power against an enemy that the bot seldom hits, where shots cost
  /// more than they earn.
  double thrifty = 0;
};

/// The point from which a gun computes its aim.
enum class AimFrom {
  /// The gun aims from where the bot will be when the shot leaves.
  next_position,
  /// The gun aims from where the bot is now, as tutorials do, and so is off by the bot's own step.
  current_position,
  /// The radar turns with the gun and the server's fire assist aims, as in the sample bots.
  fire_assist,
};

struct Gun {
  /// The way to aim, which is empty for an unarmed bot.
  Aim aim{};
  Power power{};
  AimFrom aim_from = AimFrom::next_position;
};

/// A last step of each turn, which may change the intent that the mover and the gun have made.
using Override = std::function<void(Tracker&, Intent&)>;

struct Recipe {
  Mover mover{};
  Gun gun{};
  Override override_intent{};
  /// Whether the bot, when in a team, targets the weakest enemy as its teammates do, instead of the
  /// nearest.
  bool gangs_up = false;
};

std::unique_ptr<Bot> make_bot(Recipe recipe, std::uint64_t seed);

}  // namespace epicycle::arena::sparring
