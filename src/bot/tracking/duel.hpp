#pragma once

#include "bot/tracking/enemy.hpp"
#include "bot/tracking/enemy_power.hpp"
#include "bot/tracking/hit_rate.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

struct Points {
  double ours = 0;
  double theirs = 0;

  double share() const { return ours / (ours + theirs); }
};

/// How the duels with one enemy have gone, over a game.
struct DuelRecord {
  explicit DuelRecord(const Settings& settings)
      : our_hit_rate(settings.tracker),
        enemy_hit_rate(settings.tracker),
        enemy_power(settings.power) {}

  HitRate our_hit_rate;
  HitRate enemy_hit_rate;
  EnemyPower enemy_power;
  /// Each side's points from these duels, without those for ramming.
  Points points{};
};

/// Follows an enemy that we fight alone, with a wave each way on every turn, and keeps the score.
/// It lasts for a round.
class Duel {
 public:
  Duel(Enemy& enemy, DuelRecord& record) : enemy_(enemy), record_(record) {}

  /// Call on every tick of the duel, with the enemy's track if it has one. Shots exchanged with our
  /// shield say nothing of how well either bot aims.
  void update(const News& news, const Track* track, bool is_shielding);

  const Enemy& enemy() const { return enemy_; }
  const Game& game() const { return enemy_.game(); }
  const DuelRecord& record() const { return record_; }
  /// The bullet damage that each has done in this round.
  double damage_done() const { return damage_done_; }
  double damage_taken() const { return damage_taken_; }

 private:
  void count_hits(const News& news);
  void keep_score(const News& news);

  Enemy& enemy_;
  DuelRecord& record_;
  double damage_done_ = 0;
  double damage_taken_ = 0;
};

}  // namespace epicycle
