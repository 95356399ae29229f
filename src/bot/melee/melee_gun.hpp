// The gun for melees and team games.
#pragma once

#include <map>
#include <optional>

#include "api/game/random.hpp"
#include "api/game/shot_note.hpp"
#include "api/waves/new_ticks.hpp"
#include "bot/gun/turret.hpp"
#include "bot/melee/play_it_forward.hpp"
#include "bot/tracking/hit_rate.hpp"
#include "bot/tracking/known_bots.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// What lasts for a game of one enemy, as something to shoot at in a melee.
struct TargetRecord {
  PlayItForward log;
  HitRate hit_rate;
  /// How many of our shots at this enemy have hit it.
  double hits = 0;
  /// How many hits the replays of its past had promised. Those of a bot that dodges promise too
  /// many.
  double promised_hits = 0;
};

/// What the melee gun learns over a game.
struct MeleeGunRecord {
  /// The metric says which moments of an enemy's past are alike.
  const Metric& metric;
  std::map<BotId, TargetRecord> targets{};
};

/// Aims among several bots. It has no fixed target: it plays all enemies forward, and fires at the
/// angle that is likely to gain most from any of them. It lasts for a round.
class MeleeGun {
 public:
  MeleeGun(const Settings& settings, const Game& game, MeleeGunRecord& record)
      : settings_(settings), game_(game), record_(record) {}

  /// Records how the enemies move, and how our shots do. Call it on every tick of a melee.
  void observe(const NewTicks& new_ticks, const KnownBots& known);

  /// Whether `aim_and_fire` is about to play the enemies forward, which takes time.
  bool will_aim(const Tick& tick) const;

  /// Fills in the gun's part of `intent`. The next shot would leave from `next_position`.
  void aim_and_fire(const Tick& tick, const KnownBots& known, Vec2 next_position, Random& random,
                    Intent& intent);

  /// Returns how the last shot was aimed.
  const ShotNote& note() const { return note_; }

  /// Returns the range at which half of our shots would hit that enemy.
  double even_range(BotId enemy) const;

 private:
  /// One enemy in this round.
  struct Target {
    /// The enemy's path since the last long gap between scans.
    History recent_path{};
    double damage_done = 0;
  };

  /// A shot, and the enemy that it is likeliest to hit.
  struct Choice {
    double direction = 0;
    double power = 0;
    BotId target = 0;
    double range = 0;
    /// The chance that the replays give to a hit on the target.
    double promise = 0;
  };

  bool is_due(const Tick& tick) const;
  int hot_turns(const Tick& tick) const;
  double choose_power(const BotState& self, const KnownBots& known) const;
  std::optional<Choice> choose_direction(const BotState& self, const KnownBots& known,
                                         const Shot& shot) const;

  const Settings& settings_;
  const Game& game_;
  MeleeGunRecord& record_;
  std::map<BotId, Target> targets_;
  /// The target of each of our bullets, by the bullet's id.
  std::map<int, BotId> aimed_at_;
  Choice choice_;
  Aim aim_;
  ShotNote note_;
};

}  // namespace epicycle
