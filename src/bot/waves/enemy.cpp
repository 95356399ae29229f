#include "bot/waves/enemy.hpp"

namespace epicycle {

std::optional<Shot> Enemy::detect_shot(const NewTicks& new_ticks, const Crossfire& crossfire) {
  std::optional<Shot> latest;
  const auto take = [&](const Tick& tick) {
    const int ready_turn = detector_.ready_turn();
    if (const auto shot = detector_.update(tick, crossfire)) {
      latest = shot;
      lags_ = {shot->turn - ready_turn, lags_[0]};
    }
  };
  detector_.expect(new_ticks.energy_changes);
  std::ranges::for_each(new_ticks.relayed, take);
  new_ticks.for_each_tick(take);
  return latest;
}

std::optional<int> Enemy::next_shot_turn() const {
  if (lags_[0] != lags_[1] || energy() <= rules::min_power) return std::nullopt;
  return ready_turn() + lags_[0];
}

void Enemy::prepare() {
  if (!contact_) return;
  contact_->incoming.prepare();
  contact_->outgoing.prepare();
}

bool Enemy::is_scanned(const Tick& tick) const {
  return std::ranges::count(tick.events.scans, id_, &Scan::id) > 0;
}

void Enemy::advance(const NewTicks& new_ticks, const Track* track, const Shots& shots) {
  const Tick& tick = new_ticks.current;
  const Motion now = locate(tick, track);
  if (!contact_) contact_.emplace(Contact{{game_, its_shots_}, {game_, our_shots_}});
  contact_->incoming.advance(tick.turn, now.position, tick.self, shots.its,
                             shots.has_virtual_incoming);
  contact_->outgoing.advance(tick.turn, tick.self.position, now, shots.ours,
                             shots.has_virtual_outgoing);
  contact_->seen_bullets.clear();
  contact_->shown_bullets.clear();
  new_ticks.for_each_tick([&](const Tick& each) { reveal_bullets(each, *contact_); });
}

Motion Enemy::locate(const Tick& tick, const Track* track) const {
  // The scan comes first, since a track ends a tick early for an enemy that dies.
  const auto scan = std::ranges::find(tick.events.scans, id_, &Scan::id);
  if (scan != tick.events.scans.end()) return *scan;
  if (track == nullptr) return motion();
  // A teammate's scan is a turn old when it arrives.
  Motion now = track->scan_turn + 1 == tick.turn || !in_contact()
                   ? static_cast<const Motion&>(*track)
                   : motion();
  now = rules::drive(now, now.speed, track->turn_rate);
  now.position = rules::nearest_fit(game_.field, now.position);
  return now;
}

void Enemy::reveal_bullets(const Tick& tick, Contact& contact) const {
  const auto see = [&](const Bullet& bullet, bool hit_us) {
    if (bullet.owner != id_) return;
    const LoggedWave* wave = contact.incoming.reveal(bullet, tick.turn);
    if (wave != nullptr) contact.seen_bullets.push_back({*wave, bullet, hit_us});
  };
  const auto show = [&](const Bullet& bullet) {
    const LoggedWave* wave = contact.outgoing.reveal(bullet, tick.turn);
    if (wave != nullptr) contact.shown_bullets.push_back({*wave, bullet});
  };
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == id_) {
      show(hit.bullet);
    } else {
      see(hit.bullet, true);
    }
  }
  for (const BulletClash& clash : tick.events.clashes) {
    if (clash.other.owner == id_) show(clash.bullet);
    see(clash.other, false);
  }
}

}  // namespace epicycle
