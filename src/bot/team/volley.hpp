#pragma once

#include <optional>
#include <span>

#include "bot/settings/settings.hpp"
#include "bot/team/update.hpp"
#include "bot/tracking/known_bots.hpp"

namespace epicycle {

/// How the twins have done against the enemy team, over a game.
struct VolleyRecord {
  double damage_done = 0;
  double damage_taken = 0;
  int attempts = 0;
  int double_kills = 0;
};

/// Twins kill the last two enemies on one turn. A server of behaviour version 1 pays survival
/// points to everyone alive on each turn on which anyone dies, so an enemy that outlives its mate
/// gets 50. A weak team gets little else. It lasts for a round.
///
/// Each twin wears its own enemy down to one bullet's worth, and closes in. Then one names a turn,
/// and each times its shot to land on it.
class Volley {
 public:
  Volley(const Settings& settings, const Game& game, VolleyRecord& record)
      : settings_(settings), game_(game), record_(record) {}

  /// Call on every tick. `twin` is the last update of our one teammate, if it still talks.
  void observe(const Tick& tick, std::span<const Tick> relayed, const KnownBots& known,
               const TeamUpdate* twin);

  /// What to shoot from `muzzle` in answer to the next tick, if a volley is called for.
  std::optional<FireOrder> order(const Tick& tick, const KnownBots& known, Vec2 muzzle) const;

  /// The turn on which the volley is to land, if that is still to come.
  int strike_turn() const { return strike_turn_; }
  /// The enemy that we have taken on, or 0 if no volley is called for.
  BotId target() const { return target_; }

 private:
  void keep_score(const Tick& tick);
  bool is_called_for(const Tick& tick, const KnownBots& known, const TeamUpdate* twin) const;
  double timed_power(const Track& enemy, int turn, Vec2 muzzle) const;

  const Settings& settings_;
  const Game& game_;
  VolleyRecord& record_;
  int strike_turn_ = 0;
  BotId target_ = 0;
};

}  // namespace epicycle
