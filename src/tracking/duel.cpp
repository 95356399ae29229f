#include "tracking/duel.hpp"

#include "game/points.hpp"

namespace epicycle {

void Duel::update(const Tick& tick, const Track* track, bool is_shielding) {
  const Fire its_fire{enemy_.detect_shot(tick)};
  if (!enemy_.is_scanned(tick) && (track == nullptr || !enemy_.in_contact())) {
    enemy_.lose_contact();
    return;
  }
  Fire our_fire{};
  if (!tick.events.shots.empty()) our_fire.shot = {tick.turn - 1, tick.events.shots.front().power};
  enemy_.advance(tick, track, its_fire, our_fire);
  if (!is_shielding) count_hits(tick);
  keep_score(tick);
}

void Duel::count_hits(const Tick& tick) {
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == enemy_.id()) {
      record_.our_hit_rate.add_hit();
    } else if (hit.bullet.owner == enemy_.id()) {
      record_.enemy_hit_rate.add_hit();
    }
  }
  for (const Wave& wave : enemy_.incoming().passed()) {
    if (wave.real) record_.enemy_hit_rate.add_shot(wave.range, wave.power);
  }
  for (const Wave& wave : enemy_.outgoing().passed()) {
    if (wave.real) record_.our_hit_rate.add_shot(wave.range, wave.power);
  }
}

void Duel::keep_score(const Tick& tick) {
  Points& score = record_.points;
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == enemy_.id()) {
      damage_done_ += hit.damage;
      score.ours += hit.damage;
    } else if (hit.bullet.owner == enemy_.id()) {
      damage_taken_ += hit.damage;
      score.theirs += hit.damage;
    }
  }
  if (tick.self.energy < 0) {
    score.theirs += points::for_duel_win(damage_taken_);
  } else if (tick.self.enemy_count == 0) {
    score.ours += points::for_duel_win(damage_done_);
  }
}

}  // namespace epicycle
