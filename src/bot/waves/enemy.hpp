// One enemy in one round, and the waves that go each way between it and us.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "api/waves/new_ticks.hpp"
#include "api/waves/shot_detector.hpp"
#include "bot/tracking/track.hpp"
#include "bot/waves/wave_log.hpp"

namespace epicycle {

/// A bullet that has shown its target where it was, by hitting that target or one of its bullets.
struct SeenBullet {
  LoggedWave wave;
  Bullet bullet;
  /// Whether it was an enemy's bullet that hit us.
  bool hit_us = false;
};

/// Follows an enemy's energy, position and waves. A `Duel` or a `MeleeEnemy` keeps it up to date.
/// On each tick, it calls `detect_shot` and then either `advance` or `lose_contact`.
class Enemy {
 public:
  /// The shots that have become known on one turn, and which of the two logs has virtual waves.
  struct Shots {
    std::optional<Shot> its{};
    std::optional<Shot> ours{};
    bool has_virtual_incoming = true;
    bool has_virtual_outgoing = true;
  };

  Enemy(const Game& game, BotId id, ShooterRecord& its_shots, ShooterRecord& our_shots)
      : game_(game), id_(id), its_shots_(its_shots), our_shots_(our_shots), detector_(game, id) {}

  /// Returns the enemy's latest shot that these ticks show, if they show any.
  std::optional<Shot> detect_shot(const NewTicks& new_ticks, const Crossfire& crossfire = {});
  bool is_scanned(const Tick& tick) const;
  /// Moves the waves on by a turn. `track` may be null if the enemy is scanned or we are in
  /// contact.
  void advance(const NewTicks& new_ticks, const Track* track, const Shots& shots);
  /// Drops the waves, since we no longer know where the enemy is.
  void lose_contact() { contact_.reset(); }
  /// Launches the next virtual waves ahead of time, which takes that work off the next reply.
  void prepare();

  const Game& game() const { return game_; }
  BotId id() const { return id_; }
  double energy() const { return detector_.energy(); }
  /// Returns the first turn on which the enemy's gun is cool enough to fire.
  int ready_turn() const { return detector_.ready_turn(); }
  /// Returns the turn of the enemy's next shot, if its last two came equally soon after its gun
  /// cooled.
  std::optional<int> next_shot_turn() const;
  double last_power() const { return its_shots_.last_power; }
  /// Whether any wave of the enemy's, real or virtual, has yet to pass us.
  bool has_waves_flying() const { return in_contact() && !incoming().flying().empty(); }
  /// Whether any real wave of the enemy's has yet to pass us.
  bool has_bullets_flying() const {
    return in_contact() && std::ranges::any_of(incoming().flying(), &LoggedWave::real);
  }

  /// Whether we know where the enemy is. The functions below throw unless we do.
  bool in_contact() const { return contact_.has_value(); }
  /// Returns the enemy's motion as it was scanned on this turn, or as reckoned from its last scan.
  const Motion& motion() const { return outgoing().history().latest(); }
  /// Returns the log of the enemy's waves at us.
  const WaveLog& incoming() const { return contact_.value().incoming; }
  /// Returns the log of our waves at the enemy.
  const WaveLog& outgoing() const { return contact_.value().outgoing; }
  /// Returns the enemy's bullets that showed themselves on this turn.
  std::span<const SeenBullet> seen_bullets() const { return contact_.value().seen_bullets; }
  /// Returns our bullets that showed themselves to the enemy on this turn.
  std::span<const SeenBullet> shown_bullets() const { return contact_.value().shown_bullets; }

 private:
  struct Contact {
    WaveLog incoming;
    WaveLog outgoing;
    std::vector<SeenBullet> seen_bullets{};
    std::vector<SeenBullet> shown_bullets{};
  };

  Motion locate(const Tick& tick, const Track* track) const;
  void reveal_bullets(const Tick& tick, Contact& contact) const;

  const Game& game_;
  BotId id_;
  ShooterRecord& its_shots_;
  ShooterRecord& our_shots_;
  ShotDetector detector_;
  std::optional<Contact> contact_;
  /// For how many turns the enemy's gun had been cool at each of its last two shots.
  std::array<int, 2> lags_{};
};

}  // namespace epicycle
