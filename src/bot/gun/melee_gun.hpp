#pragma once

#include <map>
#include <optional>
#include <span>

#include "api/game/random.hpp"
#include "api/game/shot_note.hpp"
#include "bot/gun/play_it_forward.hpp"
#include "bot/gun/turret.hpp"
#include "bot/learning/metric.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/hit_rate.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/news.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// What lasts for a game of one enemy, as something to shoot at in melee.
struct TargetRecord {
  PlayItForward log;
  HitRate hit_rate;
  /// Our hits, and how many its replays promised. Those of a bot that dodges promise too much.
  double hits = 0;
  double promised_hits = 0;
};

struct MeleeGunRecord {
  /// Which moments are alike.
  const Metric& metric;
  std::map<BotId, TargetRecord> targets{};
};

/// Works the gun among several bots. It has no target: it plays all enemies forward, and fires at
/// the angle that is likely to gain most from any of them. It lasts for a round.
class MeleeGun {
 public:
  MeleeGun(const Settings& settings, const Game& game, MeleeGunRecord& record)
      : settings_(settings), game_(game), record_(record) {}

  /// Call on every tick of a melee.
  void observe(const News& news, const KnownBots& known);

  /// Whether `work` is about to play the enemies forward, which takes time.
  bool will_aim(const Tick& tick) const;

  /// Fills in the gun's part of `intent`.
  void work(const Tick& tick, const KnownBots& known, Vec2 next_position, Random& random,
            Intent& intent);

  /// Of the shot that it last chose.
  const ShotNote& note() const { return note_; }

  /// The range at which half of our shots hit that enemy.
  double even_range(BotId enemy) const;

 private:
  /// One enemy in this round.
  struct Target {
    History stretch{};
    double damage_done = 0;
  };

  struct Choice {
    double direction = 0;
    double power = 0;
    BotId target = 0;
    double range = 0;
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
  /// The target of each of our bullets, by its id.
  std::map<int, BotId> aimed_at_;
  Choice choice_;
  Aim aim_;
  ShotNote note_;
};

}  // namespace epicycle
