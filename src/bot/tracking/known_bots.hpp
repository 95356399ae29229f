// Everybody that we know of, in the form that the decisions of a melee or a team game need.
#pragma once

#include <span>
#include <vector>

#include "api/waves/bullet_path.hpp"
#include "bot/tracking/route.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

/// A living teammate whose position we know.
struct Teammate {
  BotId id = 0;
  Route route{};
  /// A teammate that sends us updates has told us its route, and dodges our bullets.
  bool sends_updates = false;
  /// A parked teammate is silent and has stood still for long, so it is not expected to stray.
  bool is_parked = false;
};

struct KnownBots {
  std::span<const Track> enemies{};
  std::span<const Teammate> teammates{};
  std::span<const FriendlyBullet> friendly_bullets{};
  /// Whether the enemies are taken to be one team, which shoots only at us and our teammates.
  bool enemies_are_a_team = false;
  /// The enemy that our team has chosen to shoot at, or 0 if there is none.
  BotId focus = 0;

  /// Returns where an enemy's rivals are on `turn`, apart from us. Its rivals are the bots that it
  /// may shoot at.
  std::vector<Vec2> other_rivals_of(BotId enemy, int turn) const {
    std::vector<Vec2> rivals;
    rivals.reserve(teammates.size() + enemies.size() + 1);
    for (const Teammate& teammate : teammates) rivals.push_back(teammate.route.at(turn));
    for (const Track& other : enemies) {
      if (other.id != enemy && !enemies_are_a_team) rivals.push_back(other.position);
    }
    return rivals;
  }
};

/// Returns whichever of `us` and `others` is nearest to a bot at `position`. In a melee, that is
/// the rival that the bot is taken to be circling.
inline Vec2 nearest_rival(Vec2 position, Vec2 us, std::span<const Vec2> others) {
  Vec2 nearest = us;
  for (const Vec2 other : others) {
    if (distance(other, position) < distance(nearest, position)) nearest = other;
  }
  return nearest;
}

}  // namespace epicycle
