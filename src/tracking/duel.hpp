#pragma once

#include <optional>
#include <span>
#include <vector>

#include "epicycle/tick.hpp"
#include "tracking/hit_rate.hpp"
#include "tracking/shot_detector.hpp"
#include "tracking/track.hpp"
#include "tracking/wave_log.hpp"

namespace epicycle {

/// An enemy bullet that has shown itself, by hitting us or a bullet of ours.
struct SeenBullet {
  Wave wave;
  Bullet bullet;
  bool hit_us = false;
};

struct Points {
  double ours = 0;
  double theirs = 0;

  double share() const { return ours / (ours + theirs); }
};

/// All that is known about a fight with one enemy, over the rounds of a game.
class Duel {
 public:
  Duel(const Game& game, BotId enemy);

  /// Call on every tick, with the enemy's track if it has one, and the earlier ticks that teammates
  /// have relayed.
  void update(const Tick& tick, const Track* track, std::span<const Tick> relayed = {});

  /// Shots exchanged with a shield, or in a melee, say little of how either bot fights a duel.
  enum class Stage { fight, shield, melee };
  void set_stage(Stage stage) { stage_ = stage; }
  Stage stage() const { return stage_; }

  int round() const { return round_; }
  BotId enemy_id() const { return enemy_id_; }
  const Game& game() const { return game_; }
  /// Whether we know where the enemy is. What follows means nothing unless we do.
  bool in_contact() const { return !outgoing_.history().empty(); }
  /// Where the enemy is now: as scanned, or reckoned from its last scan.
  const Motion& enemy() const { return outgoing_.history().latest(); }
  double enemy_energy() const { return detector_.energy(); }
  int enemy_ready_turn() const { return detector_.ready_turn(); }

  /// Whether its shots are known to the turn, so that there is something to learn from every wave.
  bool is_locked() const;

  const WaveLog& incoming() const { return incoming_; }
  const WaveLog& outgoing() const { return outgoing_; }
  /// The enemy bullets that showed themselves on this turn.
  std::span<const SeenBullet> seen_bullets() const { return seen_bullets_; }

  const HitRate& our_hit_rate() const { return our_hit_rate_; }
  const HitRate& enemy_hit_rate() const { return enemy_hit_rate_; }
  /// The bullet damage that each has done in this round.
  double damage_done() const { return damage_done_; }
  double damage_taken() const { return damage_taken_; }
  /// The score of this duel so far, but for ramming.
  const Points& points() const { return points_; }

 private:
  void start_round(int round);
  Motion locate(const Tick& tick, const Track* track) const;
  void take_bullet_events(const Tick& tick);
  void keep_score(const Tick& tick);

  Game game_;
  BotId enemy_id_;
  int round_ = 0;
  int fresh_turns_ = 0;
  Stage stage_ = Stage::fight;
  ShotDetector detector_;
  WaveLog incoming_;
  WaveLog outgoing_;
  std::vector<SeenBullet> seen_bullets_;
  HitRate our_hit_rate_;
  HitRate enemy_hit_rate_;
  double damage_done_ = 0;
  double damage_taken_ = 0;
  Points points_;
};

}  // namespace epicycle
