// Everybody that we know of, as the decisions of a melee or a team game need them.
#pragma once

#include <span>

#include "bot/tracking/route.hpp"
#include "bot/tracking/shadow.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

struct Mate {
  BotId id = 0;
  Route route{};
  /// Whether it sends us updates. If so, its route is its own plan, and it dodges our bullets.
  bool talks = false;
  /// Whether it is silent and has stood still for long, so that it is not expected to stray.
  bool is_parked = false;
};

/// A teammate's bullet, which hurts us as much as any other, and casts shadows as ours do.
struct FriendlyBullet : Flight {
  double power = 0;
  int id = 0;
};

struct KnownBots {
  std::span<const Track> enemies{};
  std::span<const Mate> mates{};
  std::span<const FriendlyBullet> friendly_bullets{};
  /// Whether the enemies are taken to be one team, which has no targets but us and our mates.
  bool allied = false;
  /// The enemy that our team is to shoot at, or 0.
  BotId focus = 0;
};

}  // namespace epicycle
