#include "tracking/duel.hpp"

#include <algorithm>

#include "game/points.hpp"

namespace epicycle {
namespace {

// A bot that has been seen on this many turns running is held by a radar, ours or a teammate's.
constexpr int locked_turns = 10;

}  // namespace

Duel::Duel(const Game& game, BotId enemy)
    : game_(game), enemy_id_(enemy), detector_(game, enemy), incoming_(game), outgoing_(game) {}

void Duel::start_round(int round) {
  round_ = round;
  detector_ = ShotDetector(game_, enemy_id_);
  incoming_.clear();
  outgoing_.clear();
  damage_done_ = damage_taken_ = 0;
}

void Duel::update(const Tick& tick, const Track* track, std::span<const Tick> relayed) {
  if (tick.round != round_) start_round(tick.round);
  seen_bullets_.clear();
  std::optional<FiredShot> enemy_shot;
  for (const Tick& other : relayed) {
    if (const auto shot = detector_.update(other)) enemy_shot = shot;
  }
  if (const auto shot = detector_.update(tick)) enemy_shot = shot;

  const bool scanned = std::ranges::count(tick.events.scans, enemy_id_, &Scan::id) > 0;
  // Bullets fly on after their owner has died.
  const bool goes_on = stage_ == Stage::melee ? track != nullptr || !incoming_.flying().empty()
                                              : track != nullptr && in_contact();
  if (!scanned && !goes_on) {
    incoming_.clear();
    outgoing_.clear();
    return;
  }

  const Motion now = locate(tick, track);
  if (stage_ == Stage::melee) {
    const bool is_fresh = track != nullptr && tick.turn - track->scan_turn <= 1;
    fresh_turns_ = is_fresh ? fresh_turns_ + 1 : 0;
    if (is_locked()) {
      incoming_.advance(tick.turn, now.position, tick.self, enemy_shot);
    } else {
      incoming_.advance_real(tick.turn, now.position, tick.self, enemy_shot);
    }
    outgoing_.advance_real(tick.turn, tick.self.position, now, std::nullopt);
    take_bullet_events(tick);
    return;
  }
  std::optional<FiredShot> our_shot;
  if (!tick.events.shots.empty()) our_shot = {tick.turn - 1, tick.events.shots.front().power};
  incoming_.advance(tick.turn, now.position, tick.self, enemy_shot);
  outgoing_.advance(tick.turn, tick.self.position, now, our_shot);
  take_bullet_events(tick);
  keep_score(tick);
}

bool Duel::is_locked() const { return stage_ != Stage::melee || fresh_turns_ > locked_turns; }

Motion Duel::locate(const Tick& tick, const Track* track) const {
  // The scan comes first, since a track ends a tick early for an enemy that dies.
  const auto scan = std::ranges::find(tick.events.scans, enemy_id_, &Scan::id);
  if (scan != tick.events.scans.end()) return *scan;
  if (track == nullptr) return enemy();
  // A teammate's scan is a turn old when it arrives.
  Motion now = track->scan_turn + 1 == tick.turn || !in_contact()
                   ? static_cast<const Motion&>(*track)
                   : enemy();
  now = rules::drive(now, now.speed, track->turn_rate);
  now.position = rules::nearest_fit(game_.field, now.position);
  return now;
}

void Duel::keep_score(const Tick& tick) {
  const bool fights = stage_ == Stage::fight;
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == enemy_id_) {
      if (fights) our_hit_rate_.add_hit();
      damage_done_ += hit.damage;
      points_.ours += hit.damage;
    } else if (hit.bullet.owner == enemy_id_) {
      if (fights) enemy_hit_rate_.add_hit();
      damage_taken_ += hit.damage;
      points_.theirs += hit.damage;
    }
  }
  for (const Wave& wave : incoming_.passed()) {
    if (wave.real && fights) enemy_hit_rate_.add_shot(wave.range, wave.power);
  }
  for (const Wave& wave : outgoing_.passed()) {
    if (wave.real && fights) our_hit_rate_.add_shot(wave.range, wave.power);
  }
  if (tick.self.energy < 0) {
    points_.theirs += points::for_duel_win(damage_taken_);
  } else if (tick.self.enemy_count == 0) {
    points_.ours += points::for_duel_win(damage_done_);
  }
}

void Duel::take_bullet_events(const Tick& tick) {
  const auto sight = [&](const Bullet& bullet, bool hit_us) {
    if (bullet.owner != enemy_id_) return;
    const Wave* wave = incoming_.reveal(bullet, tick.turn);
    if (wave != nullptr) seen_bullets_.push_back({*wave, bullet, hit_us});
  };
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == enemy_id_) {
      outgoing_.reveal(hit.bullet, tick.turn);
    } else {
      sight(hit.bullet, true);
    }
  }
  for (const BulletClash& clash : tick.events.clashes) {
    if (clash.other.owner == enemy_id_) outgoing_.reveal(clash.bullet, tick.turn);
    sight(clash.other, false);
  }
}

}  // namespace epicycle
