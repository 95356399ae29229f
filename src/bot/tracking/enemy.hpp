#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "bot/tracking/news.hpp"
#include "bot/tracking/shot_detector.hpp"
#include "bot/tracking/track.hpp"
#include "bot/tracking/wave_log.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// An enemy bullet that has shown itself, by hitting us or a bullet of ours.
struct SeenBullet {
  Wave wave;
  Bullet bullet;
  bool hit_us = false;
};

/// One enemy in one round: its energy, where it is, and the waves between us. A `Duel` or a
/// `MeleeWatch` keeps it up to date.
class Enemy {
 public:
  Enemy(const Game& game, BotId id, ShotRecord& its_shots, ShotRecord& our_shots)
      : game_(game), id_(id), its_shots_(its_shots), our_shots_(our_shots), detector_(game, id) {}

  /// Call on every tick, with the earlier ticks that teammates have relayed.
  std::optional<FiredShot> detect_shot(const News& news, std::span<const Tick> relayed = {},
                                       const Crossfire& crossfire = {});
  bool is_scanned(const Tick& tick) const;
  /// Then call one of these two. `track` may be null if it is scanned or we are in contact.
  void advance(const News& news, const Track* track, const Fire& its_fire, const Fire& our_fire);
  void lose_contact() { contact_.reset(); }
  /// Does ahead of time what the next turn would have to.
  void prepare();

  const Game& game() const { return game_; }
  BotId id() const { return id_; }
  double energy() const { return detector_.energy(); }
  /// The first tick that its gun is cool enough to answer with a shot.
  int ready_turn() const { return detector_.ready_turn(); }
  /// The tick that it is expected to answer with a shot, if it has lately been punctual.
  std::optional<int> next_shot_turn() const;
  double last_power() const { return its_shots_.last_power; }
  bool has_waves_flying() const { return in_contact() && !incoming().flying().empty(); }
  /// The same for those that are known to carry a bullet.
  bool has_bullets_flying() const {
    return in_contact() && std::ranges::any_of(incoming().flying(), &Wave::real);
  }

  /// Whether we know where it is. What follows throws unless we do.
  bool in_contact() const { return contact_.has_value(); }
  /// As scanned on this turn, or reckoned from its last scan.
  const Motion& motion() const { return outgoing().history().latest(); }
  const WaveLog& incoming() const { return contact_.value().incoming; }
  const WaveLog& outgoing() const { return contact_.value().outgoing; }
  /// Those that showed themselves on this turn.
  std::span<const SeenBullet> seen_bullets() const { return contact_.value().seen_bullets; }

 private:
  struct Contact {
    WaveLog incoming;
    WaveLog outgoing;
    std::vector<SeenBullet> seen_bullets{};
  };

  Motion locate(const Tick& tick, const Track* track) const;
  void reveal_bullets(const Tick& tick, Contact& contact) const;

  const Game& game_;
  BotId id_;
  ShotRecord& its_shots_;
  ShotRecord& our_shots_;
  ShotDetector detector_;
  std::optional<Contact> contact_;
  /// For how many turns its gun had been cool at its last two shots.
  std::array<int, 2> lags_{};
};

}  // namespace epicycle
