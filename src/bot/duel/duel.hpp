// Follows a fight with a single enemy: the waves each way, both bots' hit rates, and the score.
#pragma once

#include "bot/duel/enemy_power.hpp"
#include "bot/tracking/hit_rate.hpp"
#include "bot/waves/enemy.hpp"

namespace epicycle {

/// Each side's points.
struct DuelScore {
  double ours = 0;
  double theirs = 0;

  /// Returns our fraction of all the points.
  double share() const { return ours / (ours + theirs); }
};

/// How the duels with one enemy have gone, over a game.
struct DuelRecord {
  explicit DuelRecord(const Settings& settings)
      : our_hit_rate(settings), enemy_hit_rate(settings), enemy_power(settings) {}

  HitRate our_hit_rate;
  HitRate enemy_hit_rate;
  EnemyPower enemy_power;
  /// Each side's points from these duels, without those for ramming.
  DuelScore points{};
  /// A slow average of the speed at which the enemy drives at us.
  double mean_closing_speed = 0;
};

/// Follows an enemy that we fight alone, with a wave each way on every turn. It lasts for a round.
class Duel {
 public:
  Duel(const Settings& settings, Enemy& enemy, DuelRecord& record)
      : settings_(settings), enemy_(enemy), record_(record) {}

  /// Call this on every tick of the duel, with the enemy's track if it has one. While we are
  /// shielding, shots say nothing of how well either bot aims, so they are left out of the hit
  /// rates.
  void update(const NewTicks& new_ticks, const Track* track, bool is_shielding);

  const Enemy& enemy() const { return enemy_; }
  const Game& game() const { return enemy_.game(); }
  const DuelRecord& record() const { return record_; }
  /// Returns the bullet damage that we have done in this round.
  double damage_done() const { return damage_done_; }
  /// Returns the bullet damage that we have taken in this round.
  double damage_taken() const { return damage_taken_; }
  /// Whether the enemy is out to ram us: it closes in by habit, or would soon arrive.
  bool is_enemy_ramming() const { return is_enemy_ramming_; }

 private:
  void count_hits(const NewTicks& new_ticks);
  void keep_score(const NewTicks& new_ticks);
  void detect_ramming(Vec2 us);

  const Settings& settings_;
  Enemy& enemy_;
  DuelRecord& record_;
  double damage_done_ = 0;
  double damage_taken_ = 0;
  bool is_enemy_ramming_ = false;
};

}  // namespace epicycle
