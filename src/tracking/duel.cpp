#include "tracking/duel.hpp"

#include <algorithm>

#include "game/points.hpp"

namespace epicycle {

Duel::Duel(const Game& game, BotId enemy)
    : game_(game), enemy_id_(enemy), detector_(game, enemy), incoming_(game), outgoing_(game) {}

void Duel::start_round(int round) {
  round_ = round;
  detector_ = ShotDetector(game_, enemy_id_);
  incoming_.clear();
  outgoing_.clear();
  damage_done_ = damage_taken_ = 0;
}

void Duel::update(const Tick& tick, const Track* track) {
  if (tick.round != round_) start_round(tick.round);
  sightings_.clear();
  // Not from the track, which ends a tick early for an enemy that dies.
  const auto scan = std::ranges::find(tick.events.scans, enemy_id_, &Scan::id);
  const bool scanned = scan != tick.events.scans.end();
  const std::optional<Discharge> enemy_shot = detector_.update(tick, scanned ? &*scan : nullptr);
  if (!scanned && (track == nullptr || !in_contact())) {
    incoming_.clear();
    outgoing_.clear();
    return;
  }

  Motion now = scanned ? static_cast<const Motion&>(*scan) : enemy();
  if (!scanned) {
    now = rules::drive(now, now.speed, track->turn_rate);
    now.position = rules::nearest_fit(game_.field, now.position);
  }
  std::optional<Discharge> our_shot;
  if (stage_ != Stage::melee && !tick.events.shots.empty()) {
    our_shot = {tick.turn - 1, tick.events.shots.front().power};
  }
  incoming_.advance(tick.turn, now.position, tick.self, enemy_shot);
  outgoing_.advance(tick.turn, tick.self.position, now, our_shot);

  take_bullet_events(tick);
  if (stage_ != Stage::melee) keep_score(tick);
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
    if (wave.real && fights) enemy_hit_rate_.add_shot(wave);
  }
  for (const Wave& wave : outgoing_.passed()) {
    if (wave.real && fights) our_hit_rate_.add_shot(wave);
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
    if (wave != nullptr) sightings_.push_back({*wave, bullet, hit_us});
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
